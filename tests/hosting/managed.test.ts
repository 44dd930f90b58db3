import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { findBinaries } from '../../db/cluster/binaries.ts';
import { setUpDatabase } from '../../db/setup/set-up-database.ts';
import { publish, serve } from '../api/serve.ts';
import { createEmptyDatabase, query, withQuery } from '../support/database.ts';
import { program } from '../support/postgres.ts';
import { createFolder, workspaceIn } from '../support/workspace.ts';

const ROWS = {
  titles: [{ id: 1, name: 'Lighthousekeeping', votes: 900, rating: 7 }],
  people: [{ id: 1 }],
  credits: [{ title: 1, person: 1 }],
};

test('with pg_trgm in a schema of its own, it builds and searches; and a dump of it is restored as it says', async () => {
  const empty = await createEmptyDatabase();
  await query(empty.superuserUrl, 'create schema extensions; create extension pg_trgm schema extensions');
  await expect(setUpDatabase(empty.url)).rejects.toThrow(/run, in this database: grant usage on schema extensions/);
  await query(empty.superuserUrl, 'grant usage on schema extensions to public');
  const database = withQuery({ ...empty, ...(await setUpDatabase(empty.url)) });
  const workspace = await publish(ROWS, workspaceIn(await createFolder(), database));
  const api = await serve(database);
  expect((await api.get('/search', { q: 'lihgthousekeping' })).results).toMatchObject([{ id: 'tt0000001' }]);
  await api.server.close();

  const dump = join(workspace.folder, 'films.dump');
  execFileSync(program('pg_dump'), ['--format=custom', `--file=${dump}`, database.superuserUrl]);
  await database.dropAndRecreate();
  execFileSync(program('pg_restore'), ['--no-owner', `--dbname=${database.superuserUrl}`, dump]);
  await expect(setUpDatabase(database.url)).rejects.toThrow(/restored without its owners.*pg_restore/);

  await database.dropAndRecreate();
  execFileSync(program('pg_restore'), [`--dbname=${database.superuserUrl}`, dump]);
  const { urls } = await setUpDatabase(database.url);
  expect(await query(urls.bi, 'select name from titles')).toEqual([{ name: 'Lighthousekeeping' }]);
});

test('a second owner on one server is let in, or told the grant that does it', async () => {
  await setUpDatabase((await createEmptyDatabase()).url);
  const { name, url, superuserUrl } = await createEmptyDatabase();
  await query(
    superuserUrl,
    `create role ${name} login createrole password 'x'; alter database ${name} owner to ${name}`,
  );
  const second = Object.assign(new URL(url), { username: name, password: 'x' }).href;
  if (findBinaries().major >= 16) {
    const { message } = await setUpDatabase(second).catch((error) => error);
    await query(inject('server').ownerUrl, /grant .* with admin option/.exec(message)[0]);
  }
  const { urls } = await setUpDatabase(second);
  expect(await query(urls.api, 'table imdb.build')).toEqual([]);
});

test("a reader's password is set only when it has changed, here or behind its back", async () => {
  const { url, name, superuserUrl } = await createEmptyDatabase();
  const apiUrl = (password) => Object.assign(new URL(url), { username: `${name}_web`, password }).href;
  const secrets = () =>
    query(superuserUrl, 'select rolpassword from pg_authid where rolname like $1 order by rolname', [`${name}%`]);
  const { urls } = await setUpDatabase(url, apiUrl('one'));
  const before = await secrets();
  await setUpDatabase(url, apiUrl('one'));
  await setUpDatabase(url);
  expect(await secrets()).toEqual(before);

  await query(superuserUrl, `alter role ${name}_bi_login password 'other'`);
  await setUpDatabase(url, apiUrl('two'));
  for (const login of [urls.bi, apiUrl('two')]) expect(await query(login, 'select 1 as one')).toEqual([{ one: 1 }]);
  await expect(query(apiUrl('one'), 'select')).rejects.toThrow(/password authentication failed/);
});
