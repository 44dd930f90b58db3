import { describe, expect, test } from 'vitest';
import { setUpDatabase } from '../../db/setup/set-up-database.ts';
import { createEmptyDatabase, createTestDatabase, query } from '../support/database.ts';

const loginAs = (url, username, password) => Object.assign(new URL(url), { username, password }).href;

describe('setting up a database', () => {
  test('gives each schema one owner, and the same logins every time, also to two processes at once', async () => {
    const { url } = await createEmptyDatabase();
    const [first, second] = await Promise.all([setUpDatabase(url), setUpDatabase(url)]);
    expect(second).toEqual(first);
    const owners = await query(
      url,
      `select json_object_agg(nspname, nspowner::regrole) as owners from pg_namespace where nspowner::regrole::text like 'moviesgraph\\_%'`,
    );
    expect(owners[0].owners).toEqual({
      staging: 'moviesgraph_loader',
      bronze: 'moviesgraph_transformer',
      silver: 'moviesgraph_transformer',
      imdb: 'moviesgraph_transformer',
      sandbox: 'moviesgraph_transformer',
      ops: 'moviesgraph_orchestrator',
    });
    expect(await query(first.urls.api, 'show statement_timeout')).toEqual([{ statement_timeout: '5s' }]);
  });

  test.each([
    ['create table invoices (id int)', /holds another application's tables \(invoices\)/],
    ['create schema staging', /The schema "staging" exists, but MoviesGraph did not make it/],
  ])('leaves a database untouched after %s', async (sql, message) => {
    const { url } = await createEmptyDatabase();
    await query(url, sql);
    await expect(setUpDatabase(url)).rejects.toThrow(message);
    expect(
      await query(
        url,
        `select datacl, shobj_description(oid, 'pg_database') as mark, to_regnamespace('ops') as ops
         from pg_database where datname = current_database()`,
      ),
    ).toEqual([{ datacl: null, mark: null, ops: null }]);
  });

  test("keeps one database's readers out of another", async () => {
    const [mine, theirs] = await Promise.all([createTestDatabase(), createTestDatabase()]);
    const trespass = Object.assign(new URL(mine.urls.bi), { pathname: theirs.name }).href;
    await expect(query(trespass, 'select')).rejects.toThrow(/permission denied for database/);
  });

  test('makes the reader login that API_DATABASE_URL names', async () => {
    const { url, name } = await createEmptyDatabase();
    const apiUrl = loginAs(url, `reader_${name}`, encodeURIComponent("it's @ /secret%"));
    expect((await setUpDatabase(url, apiUrl)).urls.api).toBe(apiUrl);
    await setUpDatabase(url);
    expect(await query(apiUrl, `select pg_has_role('api_readonly', 'usage') as reader`)).toEqual([{ reader: true }]);
  });

  test('never takes over a role that it did not make', async () => {
    const { url, name } = await createEmptyDatabase();
    await query(url, `create role billing_${name} login password 'theirs'`);
    await expect(setUpDatabase(url, loginAs(url, `billing_${name}`, 'ours'))).rejects.toThrow(/did not make it/);
    await expect(setUpDatabase(url, url)).rejects.toThrow(/not the owner's/);
    expect(await query(loginAs(url, `billing_${name}`, 'theirs'), 'select 1 as one')).toEqual([{ one: 1 }]);
  });

  test('refuses a database that a newer version has migrated', async () => {
    const database = await createTestDatabase();
    await database.query(`insert into ops.migrations (name) values ('999-future.sql')`);
    await expect(setUpDatabase(database.url)).rejects.toThrow(/A newer MoviesGraph/);
  });

  test('says so when the server wants a password and the URL has none', async () => {
    const { url } = await createEmptyDatabase();
    await expect(setUpDatabase(loginAs(url, 'test_owner', ''))).rejects.toThrow(/wants a password/);
  });

  test.each([
    ['mysql://me:hunter2@localhost/db', /DATABASE_URL must look like/],
    ['postgres://me:hunter2#1@localhost/db', /percent-encoded/],
    ['postgres://me:hunter2@127.0.0.1:1/db', /at 127.0.0.1:1: nothing is listening there/],
  ])('explains %s without its password', async (url, message) => {
    const error = await setUpDatabase(url).catch((failure) => failure);
    expect(error.message).toMatch(message);
    expect(error.message).not.toContain('hunter2');
  });
});
