import { mkdtempSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { scanRows } from '../../../tests/ingest/scan-rows.ts';
import { parseContract } from '../../sources/load-contracts.ts';
import { scanFile } from '../scan/scan-file.ts';
import { Tally } from '../scan/tally.ts';
import { inferColumns } from './infer-columns.ts';
import { inferKey } from './infer-key.ts';

const folder = mkdtempSync(join(tmpdir(), 'infer-'));
afterAll(() => rm(folder, { recursive: true }));

/** Infers a contract for the text, then scans the text under it. */
async function infer(text, watermark?) {
  const path = join(folder, 'sheet');
  await writeFile(path, text);
  const { format, columns, notes } = await inferColumns(path, 'sheet');
  const declared = columns.map(({ values: _, ...column }) => column);
  const contract = parseContract({ location: path, format, columns: declared }, 'sheet.yaml');
  const rows = await scanRows(scanFile(path, { contract, tally: new Tally(''), scope: null, isKept: false }), contract);
  const types = Object.fromEntries(columns.map(({ name, type }) => [name, type]));
  return { types, key: inferKey(columns, watermark), rows, notes };
}

const columnOf = (values) => infer(['n,value', ...values.map((value, at) => `${at},"${value}"`)].join('\n'));

test.each([
  [['1', '0', '-3'], 'integer', [1, 0, -3]],
  [['007', '120'], 'text', ['007', '120']],
  [['+4420', '12E3'], 'text', ['+4420', '12E3']],
  [['1', '3000000000'], 'bigint', ['1', '3000000000']],
  [['7.0', '8', 'N/A', ''], 'decimal', ['7.0', '8', null, null]],
  [['1,234,567', '12'], 'integer', [1234567, 12]],
  [['1.234,5', '0,25'], 'decimal', ['1234.5', '0.25']],
  [['Yes', 'no'], 'boolean', [true, false]],
  [['tt0133093', ' tt0000042 '], 'title_id', [133093, 42]],
  [['31/03/2024', '1/2/2024'], 'date', ['2024-03-31', '2024-02-01']],
  [['March 31, 2024', '1 Feb 2024', '2024/2/3'], 'date', ['2024-03-31', '2024-02-01', '2024-02-03']],
  [
    ['2024-03-31T18:30:00+02:00', '2024-03-31 6:30 PM'],
    'timestamp',
    ['2024-03-31 18:30:00+02:00', '2024-03-31 18:30+00'],
  ],
  [['NA', 'FR'], 'text', ['NA', 'FR']],
])('%j is %s', async (values, type, staged) => {
  const { types, rows, notes } = await columnOf(values);
  expect([types.value, rows.map(([, value]) => value), notes]).toEqual([type, staged, []]);
});

test.each([
  [['01/02/2024', '03/04/2024'], /"01\/02\/2024" can be read two ways.*day-first.*month-first/],
  [['1,234', '5'], /"1,234" can be read two ways.*decimalMark.*thousandsMark/],
  [['1', '2', 'Total'], /"Total" does not fit: give it \{ type: integer \}/],
])('%j stays text, with a note', async (values, note) => {
  expect(await columnOf(values)).toMatchObject({ types: { value: 'text' }, notes: [expect.stringMatching(note)] });
});

test.each([
  ['commas', 'Year,Film Name,Score\n2000,"A, B",7.5\n2001,C,8\n'],
  ['spaces after commas', 'Year, Film Name, Score\n2000, "A, B", 7.5\n2001, C, 8'],
  ['semicolons and decimal commas', '\ufeffsep=;\r\nYEAR;FILM NAME;SCORE\r\n2000;A, B;7,5\r\n;;\r\n2001;C;8\r\n'],
  ['tabs, under a title', 'My films\t\t\n\nYear\tFilm Name\tScore\n2000\tA, B\t7.5\n2001\tC\t8\n'],
  ["a dataframe's index", ',year,filmName,score\n0,2000,"A, B",7.5\n1,2001,C,8\n'],
  ['JSON Lines', '{"year":2000,"film":{"name":"A, B"},"score":7.5}\n{"score":8,"year":2001,"film":{"name":"C"}}'],
])('a sheet saved with %s gives the same columns and rows', async (_, text) => {
  const { types, rows } = await infer(text);
  expect(types).toEqual({ year: 'integer', film_name: 'text', score: 'decimal' });
  expect(rows).toEqual([
    [2000, 'A, B', '7.5'],
    [2001, 'C', '8'],
  ]);
});

test("a file in IMDb's dialect keeps its quotes", async () => {
  const { rows } = await infer('id\tname\n1\t"Never Closed\n2\t\\N\n3\t"Quoted"\n');
  expect(rows.map(([, name]) => name)).toEqual(['"Never Closed', null, '"Quoted"']);
});

test('any heading becomes a name that SQL takes', async () => {
  const { types } = await infer('Année (€),2024,名前,xmin,a b,a-b\nx,x,x,x,x,x');
  expect(Object.keys(types)).toEqual(['annee', 'column_2024', 'column_3', 'column_xmin', 'a_b', 'a_b_6']);
});

test.each([
  ['name,id\nA,1\nB,2', undefined, ['id']],
  ['tconst,year,gross\ntt0000001,2000,5\ntt0000002,2000,6', undefined, ['tconst']],
  ['year,prize,tconst\n2000,Best,tt0000001\n2000,Sound,tt0000002', undefined, ['year', 'prize']],
  ['tconst,week\ntt0000001,1\ntt0000002,1', 'week', ['tconst', 'week']],
  ['a,b\nx,y\nx,y', undefined, []],
])('the key of %j, with the watermark %s, is %j', async (text, watermark, key) => {
  expect((await infer(text, watermark)).key).toEqual(key);
});

test.each([
  ['a,b\n', /no rows/],
  ['a,a\n1,2', /the column a twice/],
  ['tt0000001,5\ntt0000002,6', /first line that names its columns/],
  ['[{"a":1}]', /not JSON Lines/],
])('%j is refused', async (text, message) => {
  await expect(infer(text)).rejects.toThrow(message);
});
