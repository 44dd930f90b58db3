import { execFileSync } from 'node:child_process';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { ADDRESSES } from '../support/command.ts';
import { createEmptyDatabase, createTestDatabase, query } from '../support/database.ts';
import { createFolder, workspaceIn } from '../support/workspace.ts';

/** What make-fixture.sh wrote, unpacked into a new folder and a new database. */
async function restoreRelease() {
  const folder = await createFolder();
  execFileSync('tar', ['-xzf', fileURLToPath(new URL('released.tar.gz', import.meta.url)), '-C', folder]);
  for (const name of await readdir(folder, { recursive: true })) {
    const path = join(folder, name);
    if (/\.(json|sql)$/.test(name))
      await writeFile(path, (await readFile(path, 'utf8')).replaceAll('{project}', folder));
  }
  // The dump names the server's group roles, which setting up any database makes.
  await createTestDatabase();
  const database = await createEmptyDatabase();
  await query(database.superuserUrl, await readFile(join(folder, 'database.sql'), 'utf8'));
  return workspaceIn(folder, database);
}

test('what the first release left starts with everything in it, and is built on', async () => {
  const { database, spawn, succeed, run, write } = await restoreRelease();
  const json = async (...args) => JSON.parse((await succeed([...args, '--json'])).stdout);
  const linesOf = async (sql) => (await query(database.url, sql)).map((row) => Object.values(row).join());
  expect(await linesOf('select max(name) from ops.migrations')).toEqual(['003-runs.sql']);

  const server = spawn(['start', '--port', '0']);
  onTestFinished(() => server.stop());
  const [, explorer] = await server.waitFor(ADDRESSES);
  const get = async (path) => (await fetch(`${explorer}/api/v1${path}`)).json();
  expect(await get('/meta')).toMatchObject({ source: 'folder', counts: { titles: 2, people: 2, credits: 3 } });
  expect(await get('/titles/tt0000002')).toMatchObject({ name: 'Harbour', kind: 'short' });
  expect((await get('/search?q=ida')).results[0]).toMatchObject({ name: 'Ida Rowe' });
  expect((await get('/lists/seen')).items).toMatchObject([{ rating: 9 }]);
  expect(await linesOf('select year from sandbox.awards order by 1')).toEqual(['2000', '2001']);
  expect(await linesOf('select * from imdb.stars order by 1')).toEqual(['1,5', '2,2']);
  expect(await linesOf('select venue from sandbox.venues')).toEqual(['Rex']);
  expect(await linesOf('select state from ops.runs order by id')).toEqual([
    'published',
    'published',
    'failed',
    'published',
  ]);
  expect((await json('rejects', 'scores')).rejects).toMatchObject([{ line: 3 }]);
  expect(await run(['rollback'])).toMatchObject({ code: 1, stderr: expect.stringContaining('another version') });

  // The file of 2002, which the failed run left behind, is owed a place.
  await write('awards.csv', 'year,imdb_id\n2003,tt0000002\n');
  await succeed(['build', '--only', 'awards']);
  expect(await linesOf('select year from sandbox.awards order by 1')).toEqual(['2000', '2001', '2002', '2003']);
  const { batches } = await json('source', 'batches', 'awards');
  expect(batches).toEqual(
    [1, 2, 3, 4].map((id) => ({ id, file: 'awards.csv', rows: 1, loadedAt: expect.any(String), state: 'active' })),
  );
});
