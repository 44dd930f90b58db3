import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatId } from '../core/ids.ts';
import { WANTED_KINDS } from '../matching/kinds.ts';
import { tidyName } from '../matching/readings.ts';
import { chooserOf } from './choices.ts';
import { exportList } from './export-list.ts';
import { readList } from './reading/read-list.ts';

const awkward = fc.constantFrom(...`=+-@'",;\t\n ＝é1a`, '(1999)', 'null');
const name = fc.oneof(fc.string({ unit: awkward }), fc.string({ unit: 'grapheme' })).map(tidyName);
const day = fc.date({ min: new Date('1900-01-01'), max: new Date('2099-12-31'), noInvalidDate: true });
const id = fc.option(fc.integer({ min: 1, max: 99_999_999 }).map((key) => formatId('title', key)));
const row = fc
  .record({
    id,
    name: name.map((text) => text || null),
    year: fc.option(fc.integer({ min: 1800, max: 2200 })),
    kind: fc.option(fc.constantFrom(...WANTED_KINDS)),
    rating: fc.option(fc.nat(1000).map((hundredths) => hundredths / 100)),
    date: fc.option(day.map((date) => date.toISOString().slice(0, 10))),
    seen: fc.boolean(),
  })
  .filter(({ id, name }) => Boolean(id ?? name));
const rows = fc.array(row, { minLength: 1 }).map((all) => all.map((one, index) => ({ line: index + 2, ...one })));

test('an export imports to the same rows and choices, whatever its file is called', async () => {
  const property = fc.asyncProperty(
    rows,
    fc.array(id),
    fc.constantFrom('watchlist.csv', 'watched.csv', 'a.csv'),
    async (list, titles, name) => {
      const choices = titles.slice(0, list.length).map((title, at) => ({ row: list[at], title }));
      const read = await readList({ name, content: Buffer.from(exportList(list, choices)) });
      expect(read.rows).toEqual(list);
      expect(list.map(chooserOf(read.choices))).toEqual(list.map(chooserOf(choices)));
    },
  );
  await fc.assert(property, { seed: 1 });
});

test('a choice that was edited in a spreadsheet is read, unless it is unclear', async () => {
  const read = (...choices) => {
    const lines = choices.map((choice) => `,Station,2010,,,yes,${choice}\n`);
    const content = Buffer.from(`IMDb ID,Title,Year,Rating out of 10,Date,Seen,Your choice\n${lines.join('')}`);
    return readList({ name: 'a.csv', content });
  };
  expect((await read('None', 'https://www.imdb.com/title/tt0000004/')).choices).toEqual([
    { row: { id: null, name: 'Station', year: 2010, kind: null }, title: 'tt0000004' },
  ]);
  await expect(read('Refused', 'tt0000004')).rejects.toThrow(/Line 3 .* but line 2 has another choice/);
  await expect(read('the first')).rejects.toThrow(/Line 2 .* not an IMDb id or the word refused/);
});

test('no exported cell starts like a formula', () => {
  const property = fc.property(rows, (list) => {
    const cells = parse(exportList(list, []), { bom: true }).flat();
    expect(cells.filter((cell) => /^[=+\-@＝\t\r]/.test(cell))).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test('a semicolon cannot start a cell where spreadsheets split at semicolons', () => {
  const csv = exportList([{ line: 2, id: null, name: 'a;=1+1', year: 1999, rating: 7.5, date: null, seen: true }], []);
  expect(csv).toBe('\uFEFFIMDb ID,Title,Year,Rating out of 10,Date,Seen\n,"a;=1+1",1999,7.5,,yes\n');
});
