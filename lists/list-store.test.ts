import { copyFile, mkdir, mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { prepareImport } from './import-list.ts';
import { ListStore } from './list-store.ts';
import { FORMAT_VERSION } from './stored-list.ts';

const DIARY = {
  name: 'diary',
  layout: 'letterboxd-diary',
  importedAt: '2026-01-02T03:04:05.000Z',
  rows: [
    {
      line: 2,
      id: null,
      name: 'Night Ferry',
      year: 1999,
      kind: 'likelyFilm',
      rating: 9,
      date: '2024-01-02',
      seen: true,
    },
    { line: 3, id: 'tt9200002', name: null, year: null, kind: 'likelyFilm', rating: null, date: null, seen: false },
  ],
};
// Written out, because a list that was stored under this name must still be found there.
const DIARY_FILE = 'diary.1d7fe146fad64b88.json';
const SHEET = { name: 'diary.csv', content: Buffer.from('Title\nSalt') };

let root;
let folder;
let store;
beforeEach(async () => {
  root = await mkdtemp(join(tmpdir(), 'moviesgraph-lists-'));
  folder = join(root, 'lists');
  store = new ListStore(folder);
  await store.save(DIARY);
});
afterEach(() => rm(root, { recursive: true }));

test.each(Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1))(
  'a list of format %i opens',
  async (version) => {
    await store.remove('diary');
    await copyFile(
      new URL(`../tests/fixtures/lists/version-${version}.json`, import.meta.url),
      join(folder, DIARY_FILE),
    );
    expect(await store.get('diary')).toEqual(DIARY);
  },
);

test('only the user can read a list', async () => {
  expect((await stat(folder)).mode & 0o777).toBe(0o700);
  expect((await stat(join(folder, DIARY_FILE))).mode & 0o777).toBe(0o600);
});

test('a name is never a path, and no two names share a file', async () => {
  const names = ['../outside', '/tmp/a', 'a\\b', 'a/b', 'Diary', '映画', '川', 'x'.repeat(100)];
  for (const name of names) await store.save({ ...DIARY, name });
  expect(await readdir(root)).toEqual(['lists']);
  expect((await store.all()).lists.map(({ name }) => name).sort()).toEqual([...names, 'diary'].sort());
  await expect(store.remove('../lists')).rejects.toThrow('There is no list named "../lists".');
});

test.each(['', '..', 'two\nlines', 'x'.repeat(101)])('%j cannot name a list', async (name) => {
  await expect(prepareImport(store, SHEET, { name })).rejects.toThrow(/cannot name a list/);
});

test('a list of another layout is replaced only when it is named', async () => {
  await expect(prepareImport(store, SHEET, {})).rejects.toThrow(/holds a Letterboxd diary.*a plain sheet.*--name/);
  expect(await prepareImport(store, SHEET, { name: 'diary' })).toMatchObject({ replaced: true });
});

test.each([
  ['a damaged list', '{"version":1,"na', /is damaged/],
  ['a list from a newer version', '{"version":999}', /newer MoviesGraph \(format 999\)/],
])('%s is named, hides no other, and is replaced only on purpose', async (_, text, message) => {
  await store.save({ ...DIARY, name: 'other' });
  await writeFile(join(folder, DIARY_FILE), text);
  expect(await store.all()).toEqual({
    lists: [{ ...DIARY, name: 'other' }],
    unreadable: [expect.stringMatching(message)],
  });
  await expect(prepareImport(store, SHEET, {})).rejects.toThrow(message);
  expect(await prepareImport(store, SHEET, { name: 'diary' })).toMatchObject({ replaced: true });
});

test('a list whose file cannot be read is named, and hides no other', async () => {
  await mkdir(join(folder, 'other.0123456789abcdef.json'));
  expect(await store.all()).toEqual({ lists: [DIARY], unreadable: [expect.stringMatching(/other.* cannot be read/)] });
});

test('a list that is written in pieces is read back whole, or not at all', async () => {
  const rows = Array.from({ length: 10_001 }, (_, index) => ({ ...DIARY.rows[0], line: index + 2 }));
  await store.save({ ...DIARY, rows });
  expect((await new ListStore(folder).get('diary')).rows).toEqual(rows);

  const text = await readFile(join(folder, DIARY_FILE), 'utf8');
  await writeFile(join(folder, DIARY_FILE), text.slice(0, text.indexOf('\n,') + 1));
  await expect(store.get('diary')).rejects.toThrow(/is damaged/);
});

test('all who ask at once share one reading of a list', async () => {
  const other = new ListStore(folder);
  const [first, second] = await Promise.all([other.get('diary'), other.get('diary')]);
  expect(first).toBe(second);
});

test('removing a list removes its choices, and leaves nothing in the folder', async () => {
  await store.addChoices('diary', [{ row: { id: null, name: 'Salt', year: null, kind: null }, title: null }]);
  expect(await new ListStore(folder).choicesOf('diary')).toHaveLength(1);
  await store.remove('diary');
  expect(await readdir(folder)).toEqual([]);
});
