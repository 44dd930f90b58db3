import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import sqlite from 'node-sqlite3-wasm';
import { expect, onTestFinished, test } from 'vitest';
import { createProject } from '../../../../tests/support/source-project.ts';

/** A library that its program has open, so that all its rows are still in the write-ahead log. */
function openLibrary(project) {
  const location = join(project.folder, 'library.db');
  const database = new sqlite.Database(location);
  onTestFinished(() => database.close());
  database.exec(`
    pragma locking_mode = exclusive; pragma journal_mode = wal;
    create table Items (Id integer primary key, Name text, Code text, Imdb text, AddedAt datetime, Extra json, Poster blob);
    insert into Items values
      (9007199254740993, 'A' || char(9, 10) || '\\b', '12', 'tt0000042', '2024-01-31 10:00:00', '{"cast":[{"n":"Ann"}]}', x'00'),
      (2, 'B', '13', null, '2024-02-01T10:00:00Z', null, null),
      (3, 'C', '14', null, '2024-02-01 10:00:00', null, null)`);
  return { location, database };
}

test('a contract comes from its table, which is read with its log and left untouched', async () => {
  const project = createProject();
  const { location, database } = openLibrary(project);
  const { contract, notes } = await project.add({ location, table: 'items' });
  expect(contract.columns.map(({ name, type }) => `${name} ${type}`)).toEqual([
    'id bigint',
    'name text',
    'code text',
    'imdb title_id',
    'added_at timestamp',
    'extra json',
  ]);
  expect([contract.key, notes]).toEqual([['id'], ['Poster holds bytes, and is left out.']]);

  database.exec("begin; insert into Items (Name) values ('Not committed')");
  const { rows } = await project.collect(contract);
  expect(rows.map(([, name]) => name)).toEqual(['B', 'C', 'A\t\n\\b']);
  expect(rows[2]).toMatchObject({ 0: '9007199254740993', 3: 42 });
  database.exec('commit');
  expect(await readdir(project.folder)).not.toContain('sqlite-copy');
});

test('a query is read from its watermark on, however its times are spelled, and paths open its JSON', async () => {
  const project = createProject();
  const columns = [
    { name: 'lead', field: 'extra.cast.0.n', type: 'text' },
    { name: 'addedat', type: 'timestamp' },
  ];
  const { location } = openLibrary(project);
  const contract = { location, query: 'select * from items; -- all', mode: 'append', watermark: 'addedat', columns };
  expect((await project.collect(contract)).rows.map(([lead]) => lead)).toEqual([null, null, 'Ann']);
  expect((await project.collect(contract, { watermark: '2024-02-01 10:00:00+00' })).rows).toHaveLength(2);
});

test('without a table, its tables are named', async () => {
  const project = createProject();
  await expect(project.add({ location: openLibrary(project).location, table: undefined })).rejects.toThrow(
    /its tables are Items/,
  );
});
