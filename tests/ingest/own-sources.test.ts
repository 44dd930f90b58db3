import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseConfig } from '../../pipeline/config.ts';
import { withdrawBatch } from '../../pipeline/ingest/ledger/batches.ts';
import { startMirror } from '../support/mirror.ts';
import { scanned, useSite } from './site.ts';

const site = useSite();
const COLUMNS = [
  { name: 'year', type: 'integer' },
  { name: 'prize', type: 'text' },
  { name: 'film', type: 'text' },
];
const APPEND = { mode: 'append', watermark: 'year' };

const declare = (settings = {}) =>
  site.write(
    'sources/awards.yaml',
    JSON.stringify({ location: 'awards.csv', format: 'csv', key: ['year', 'prize'], columns: COLUMNS, ...settings }),
  );
const ingest = (options?) => site.ingest('demo', { only: /awards|keep/, ...options });
async function load(rows, options?) {
  await site.write('awards.csv', ['year,prize,film', ...rows].join('\n'));
  return (await ingest(options))['load:awards'];
}
const awards = async () => (await site.staged('awards')).map((row) => Object.values(row).join()).sort();

describe('replace', () => {
  test('keeps the latest file alone, behind the shrink gate', async () => {
    await declare();
    await load(['2000,Best,A', '2001,Best,B']);
    await expect(load(['2002,Best,C'])).rejects.toThrow(/awards shrank/);
    await load(['2002,Best,C'], { allowShrink: true });
    expect(await awards()).toEqual(['2002,Best,C']);
  });

  test('refuses a file that has lost a few rows and ends in the middle of one', async () => {
    const rows = Array.from({ length: 30 }, (_, at) => `${2000 + at},Best,A`);
    await declare();
    await load(rows);
    await expect(load([...rows.slice(0, 28), '2028,Be'])).rejects.toThrow(/ends in the middle of a row/);
  });

  test('rejects bad rows and repeated keys by the line that they start on', async () => {
    await declare();
    const { counts } = await load(['2000,Best,"A\r\n\tB"', '', 'soon,Best,C', '2000,Best,D', ',,']);
    expect(counts).toMatchObject({ read: 3, loaded: 1, rejected: 2, duplicates: 1 });
    expect(await awards()).toEqual(['2000,Best,A\r\n\tB']);
    expect((await site.rejects('awards')).map(({ line, reason }) => `${line} ${reason}`)).toEqual([
      '5 year is not a whole number that fits 32 bits: "soon"',
      '6 duplicate: an earlier row has the same year and prize',
    ]);
  });

  test.each([
    ['year,prize,film\n2000,Best,A\n2001,"Best,B\n2002,Best,C', /a quote that opens on line 3 is never closed/],
    ['year,prize,film\n2001,"Best,B\n2002,"Best",C', /a quote that opens on line 2 is never closed/],
    ['year,award,film\n2000,Best,A', /the column prize is missing or renamed/],
    [Buffer.from('year,prize,film\n2000,César,A', 'latin1'), /not UTF-8/],
    ['<html>', /error page/],
    ['\n', /empty/],
  ])('refuses %j', async (content, message) => {
    await declare();
    await site.write('awards.csv', content);
    await expect(ingest()).rejects.toThrow(message);
  });
});

describe('append', () => {
  test('loads each new key, of any age, and rejects a loaded key with other values', async () => {
    await declare(APPEND);
    await load(['999,Best,A', '2001,Best,B', '2001,Sound,B']);
    const { counts } = await load(['999,Best,Edited', '2000,Late,X', '2001,Best,B', '10000,Best,D']);
    expect(counts).toMatchObject({ read: 4, loaded: 2, outOfScope: 1, rejected: 1 });
    expect(await awards()).toEqual(['10000,Best,D', '2000,Late,X', '2001,Best,B', '2001,Sound,B', '999,Best,A']);
    expect(await site.rejects('awards')).toMatchObject([
      { line: 2, reason: expect.stringMatching(/^differs from the loaded row/) },
    ]);
  });

  test('without a key, loads one more identical row, and rejects an unknown one from before the watermark', async () => {
    await declare({ ...APPEND, key: [] });
    await load(['2000,Best,', '2001,Best,B']);
    await load(['2001,Sound,C', '2000,Best,', '2000,Best,', '2000,Best,Edited', '2001,Best,B']);
    expect(await awards()).toEqual(['2000,Best,', '2000,Best,', '2001,Best,B', '2001,Sound,C']);
    expect(await site.rejects('awards')).toMatchObject([{ line: 5, reason: expect.stringMatching(/^year is below/) }]);
  });

  test.each([[['year', 'prize']], [[]]])('mends a line that was half written, with the key %j', async (key) => {
    await declare({ ...APPEND, key });
    await load(['2000,Best,A', '2001,Best,Gla']);
    await load(['2000,Best,A', '2001,Best,Gladiator', '1999,Late,X']);
    expect(await awards()).toEqual(['1999,Late,X', '2000,Best,A', '2001,Best,Gladiator']);
    expect(await site.rejects('awards')).toEqual([]);
  });

  test.each([
    ['plain', (text) => text],
    ['gzipped', gzipSync],
  ])('keeps one copy of a %s file that only grows, and reads it once into a new database', async (_, pack) => {
    await declare(APPEND);
    let text = 'year,prize,film\n';
    for (let year = 2000; year < 2005; year++) {
      text += `${year},Best,A\n`;
      await site.write('awards.csv', pack(text));
      expect((await ingest())['load:awards'].counts.loaded).toBe(1);
    }
    const kept = await readdir(join(site.dataDir, 'files', 'awards'));
    expect(kept.filter((name) => name.endsWith('.csv'))).toHaveLength(1);
    await site.forgetLoads();
    await ingest();
    expect(await site.load('awards')).toMatchObject({ stagedRows: 5, counts: { loaded: 5 } });
  });

  test('keeps one copy of a file that grows under its header, and can still read each batch alone', async () => {
    await declare({ mode: 'upsert' });
    for (const from of [2, 1, 0]) await load(['2002,Best,C', '2001,Best,B', '2000,Best,A'].slice(from));
    const kept = await readdir(join(site.dataDir, 'files', 'awards'));
    expect(kept.filter((name) => name.endsWith('.csv'))).toHaveLength(1);
    await withdrawBatch(
      { ...site, config: parseConfig({}, join(site.folder, 'moviesgraph.config.json')) },
      'awards',
      3,
    );
    await ingest();
    expect(await awards()).toEqual(['2000,Best,A', '2001,Best,B']);
  });

  test('a source that comes back has its batches, and another of its name does not', async () => {
    const removeAndDeclare = async (settings) => {
      await rm(join(site.folder, 'sources'), { recursive: true });
      await ingest();
      await declare({ ...APPEND, ...settings });
    };
    await declare(APPEND);
    await load(['2000,Best,A']);
    await removeAndDeclare({});
    await load(['2001,Best,B']);
    expect(await awards()).toEqual(['2000,Best,A', '2001,Best,B']);
    await removeAndDeclare({ location: await site.write('other.csv', 'year,prize,film\n1990,Worst,Z') });
    await ingest();
    expect(await awards()).toEqual(['1990,Worst,Z']);
  });

  test.each([[['year', 'prize']], [[]]])('changes nothing when a file comes twice, with the key %j', async (key) => {
    await declare({ ...APPEND, key });
    await load(['2000,Best,A']);
    await load(['2001,Best,B']);
    const { checksum } = await site.load('awards');
    expect((await load(['2001,Best,B'])).changed).toBe(false);
    await load(['2000,Best,A']);
    await load(['2001,Best,B']);
    expect(await site.load('awards')).toMatchObject({ checksum, stagedRows: 2 });
  });

  test('builds on a file that was loaded before the mode was changed, and survives a spell of replace', async () => {
    await declare();
    await load(['2000,Best,A']);
    await declare(APPEND);
    await load(['2001,Best,B']);
    await declare();
    await expect(load(['2002,Best,C'])).rejects.toThrow(/changed from append to replace.*--allow-shrink/);
    await load(['2002,Best,C'], { allowShrink: true });
    expect(await awards()).toEqual(['2002,Best,C']);
    await declare(APPEND);
    await ingest();
    expect(await awards()).toEqual(['2000,Best,A', '2001,Best,B', '2002,Best,C']);
  });

  test('reloads the kept files under a changed contract, however each was saved', async () => {
    await declare(APPEND);
    await load(['2000,Best,A']);
    await site.write('awards.csv', '\ufeffAwards;;;\r\nFilm;Year;Prize;Worth\r\nB;2001;Best;1,5\r\n');
    await declare({ ...APPEND, columns: [...COLUMNS, { name: 'worth', type: 'decimal', decimalMark: ',' }] });
    await ingest();
    expect(await awards()).toEqual(['2000,Best,A,', '2001,Best,B,1.5']);
  });

  test.each([
    ['loaded but never published', { publish: false }],
    ['fetched but never loaded', { only: /fetch:awards/ }],
  ])('keeps a file that was %s, though the user then overwrites it', async (_, cutShort) => {
    await declare(APPEND);
    await load(['2000,Best,A']);
    await load(['2001,Best,B'], cutShort);
    await load(['2002,Best,C']);
    await site.forgetLoads();
    await ingest();
    expect(await awards()).toEqual(['2000,Best,A', '2001,Best,B', '2002,Best,C']);
  });

  test("needs only the data folder to fill a new database, not the user's file", async () => {
    await declare(APPEND);
    await load(['2000,Best,A']);
    await load(['2001,Best,B']);
    await rm(join(site.folder, 'awards.csv'));
    await site.forgetLoads();
    expect(scanned(await ingest())).toEqual(['awards']);
    expect(await awards()).toEqual(['2000,Best,A', '2001,Best,B']);
  });

  test('stops rather than lose the rows of files that this data folder lacks', async () => {
    await declare(APPEND);
    await load(['2000,Best,A']);
    await rm(site.dataDir, { recursive: true });
    await expect(load(['2001,Best,B'])).rejects.toThrow(/lacks files whose rows are published/);
    expect(await awards()).toEqual(['2000,Best,A']);
  });
});

test('upsert replaces rows by key, the last one winning, and keeps the rest', async () => {
  await declare({ mode: 'upsert' });
  await load(['2000,Best,A', '2001,Best,B', '2002,Best,C']);
  await load(['2001,Best,Wrong', '2001,Best,Right']);
  const rows = ['2000,Best,A', '2001,Best,Right', '2002,Best,C'];
  expect(await awards()).toEqual(rows);
  const { checksum } = await site.load('awards');
  await site.forgetLoads();
  await ingest();
  expect([await awards(), (await site.load('awards')).checksum]).toEqual([rows, checksum]);
});

test('JSON Lines at a URL are downloaded conditionally, and their fields become columns', async () => {
  const mirror = await startMirror();
  onTestFinished(mirror.close);
  mirror.put('a.jsonl', '{"id":9007199254740993,"film":{"id":"tt0133093"},"tags":["a"]}\nnot json\n{"id":2}\n');
  const columns = [
    { name: 'id', type: 'bigint' },
    { name: 'film_id', field: 'film.id', type: 'title_id' },
    { name: 'tags', type: 'json_list' },
  ];
  await declare({ location: `${mirror.url}a.jsonl`, format: 'jsonl', key: ['id'], columns });
  await ingest();
  await ingest();
  expect(await awards()).toEqual(['2,,', '9007199254740993,133093,{"a"}']);
  expect(await site.rejects('awards')).toMatchObject([{ line: 2 }]);
  expect(mirror.requests.map(({ status }) => status)).toEqual([200, 304]);
  mirror.put('a.jsonl', '{"id":1,"film":{"id":"tt0133093"},"labels":["a"]}');
  await expect(ingest()).rejects.toThrow(/no line has the field tags/);
});

test("a changed contract never drops a user's own view, and a removed one takes its table along", async () => {
  await declare();
  await load(['2000,Best,A']);
  await site.database.query('create view sandbox.mine as select * from staging.awards');
  await declare({ columns: COLUMNS.slice(0, 2) });
  await expect(ingest()).rejects.toThrow(/your own sandbox\.mine reads it/);
  await site.database.query('drop view sandbox.mine');
  await rm(join(site.folder, 'sources'), { recursive: true });
  await ingest();
  await expect(awards()).rejects.toThrow(/does not exist/);
});
