import { gzipSync } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { workbookOf, zipOf } from '../tests/support/packed-files.ts';
import { readTable } from './read-table.ts';
import { listEntries } from './zip.ts';

async function read(content, options?, name = 'films') {
  const { rows: batches, ...table } = await readTable({ name, content: Buffer.from(content) }, options);
  const found = [];
  for await (const batch of batches) found.push(...batch);
  return { ...table, rows: found.map(({ cells }) => cells), lines: found.map(({ line }) => line) };
}

const HEADINGS = ['title', 'year'];
const ROWS = [
  ['Salt, Iron', '1999'],
  ['Cœur', '2001'],
];
const CSV = 'title,year\n"Salt, Iron",1999\nCœur,2001\n';
const OBJECTS = [
  { title: 'Salt, Iron', year: 1999 },
  { title: 'Cœur', year: 2001 },
];
const FAR_SHEET = Object.assign([], { 999999: Array(19).fill(1) });
const SHEET = [HEADINGS, ...OBJECTS.map(Object.values)];

test.each([
  ['CSV', CSV],
  ['semicolons', '\ufeffsep=;\r\ntitle;year;\r\nSalt, Iron;1999;\r\n;;\r\nCœur;2001'],
  ['tabs and old Mac line ends', 'title\tyear\rSalt, Iron\t1999\rCœur\t2001'],
  ['spaces around cells and quotes', ' title , year\n "Salt, Iron" , 1999 \n" Cœur ", 2001'],
  ['a table from a chat', '```csv\ntitle|year\n---|---\nSalt, Iron|1999\nCœur|2001\n```'],
  ['two files joined', CSV.replace('Cœur', 'title,year\nCœur')],
  ['UTF-16', Buffer.from(`\ufeff${CSV}`, 'utf16le'), { encoding: 'utf-16le' }],
  ['Windows-1252', Buffer.from(CSV.replace('œ', '\x9c'), 'latin1'), { encoding: 'windows-1252' }],
  ['gzip', gzipSync(CSV)],
  ['a ZIP from a Mac', zipOf({ 'a/films.csv': CSV, '__MACOSX/a/._films.csv': 'x', 'README.txt': 'x' })],
  ['one file of a ZIP', zipOf({ 'a/other.csv': 'x', 'a/Films.csv': CSV }), { entry: 'films.csv' }],
  ['JSON Lines', OBJECTS.map((object) => JSON.stringify(object)).join('\n')],
  ['a JSON array', JSON.stringify(OBJECTS, null, 1)],
  ['a JSON document', JSON.stringify({ tags: ['a'], data: { films: OBJECTS } })],
  ['one array of a document', JSON.stringify({ people: [{ a: 1 }], films: OBJECTS }, null, 1), { rows: 'films' }],
  ['a workbook with a cover', workbookOf({ Cover: [['My films']], Films: [['Seen'], [], ...SHEET] })],
  ['one sheet of a workbook', workbookOf({ Old: SHEET.slice(0, 2), New: SHEET }), { sheet: 'new' }],
  ['a workbook in a ZIP', zipOf({ 'films.xlsx': workbookOf({ Films: SHEET }) })],
])('%s gives the same table', async (_, content, options?) => {
  expect(await read(content, options)).toMatchObject({ headings: HEADINGS, rows: ROWS });
});

describe('the header', () => {
  test.each([
    ['title,year\nA,1995\nB,1979,x\nC,1975,y\nD,2009,z', []],
    ['title,year\nA,n/a,x,y\nB,1979,x,y\nC,1975,x,y', []],
    ['title,year\nA,soon,x\nB,1979,y\nC,1975,z', []],
    ['title,year\nA,old,x\nB,new,y\nC,new,z', []],
    ['title,year\n\nA,old,x\n\nB,new,y\n\nC,new,z', []],
    ['title,year,,\nA,1995\nB,1979', []],
    ['title,year\nA\nB\nC,1975', []],
    ['My films\nName:,Sam\n\ntitle,year\nA,1995', [1, 2]],
    ['My films, 2024\n\ntitle,year\nA,1995\nB,1979', [1]],
    ['Exported by,Sam\n\ntitle,year\nA,1995\nB,1979', [1]],
    ['Exported by,Sam\ntitle,year,score\nA,1995,7\nB,1979,8', [1]],
    ['Exported,2024-01-31\ntitle,year,note\nA,1995,x\nB,1979,y', [1]],
    ['Exported by,Sam\n\ntitle,year,note\nA,old,x\nB,new,y', [1]],
  ])('of %j is found, under the lines %j', async (text, skipped) => {
    const table = await read(text);
    expect([table.headings.slice(0, 2), table.skipped]).toEqual([HEADINGS, skipped]);
    expect(table.rows.map(([title]) => title).join('')).toBe(text.match(/^[A-D]\b/gm).join(''));
  });

  test.each(['1,A,1999\n2,B,2001', 'A,1999\nB,2001,x\nC,2002,y', 'tt0000001\ntt0000002', 'A,War\nB,War\nC,War'])(
    'is not taken from the rows of %j',
    async (text) => {
      expect(await read(text)).toMatchObject({ hasHeader: false, rows: text.split('\n').map((row) => row.split(',')) });
    },
  );

  test('may name years, and may be insisted on', async () => {
    expect((await read('country,2023,2024\nFR,5,6')).headings).toEqual(['country', '2023', '2024']);
    expect((await read('country,10,20\nFR,5,6', { header: true })).rows).toHaveLength(1);
    expect((await read(CSV, { header: false })).rows).toHaveLength(3);
  });

  test("is the row that the caller's score prefers, and without one each line of names is a cell", async () => {
    const header = (cells) => cells.filter((cell) => HEADINGS.includes(cell)).length;
    expect(await read(`title,tags\nMine,"a\nb"\n${CSV}`, { header })).toMatchObject({ skipped: [1, 2], lines: [5, 6] });
    expect((await read('title\nI, Robin\nSalt, Iron', { header })).rows).toEqual([['I, Robin'], ['Salt, Iron']]);
    expect((await read('I, Robin\nSalt\n10,000 Ferries', { header })).rows.flat()).toHaveLength(3);
  });
});

test('any cells come back as they were written, each row under the line that it starts on', async () => {
  const cell = fc.string({ unit: fc.constantFrom('a', 'é', ' ', ',', ';', '"', '\t', '\n', '\r\n') });
  const rows = fc.array(
    fc.array(
      cell.map((text) => `x${text}x`).chain((text) => fc.constantFrom(text, `"${text}`)),
      { minLength: 1, maxLength: 4 },
    ),
  );
  const property = fc.asyncProperty(rows, fc.constantFrom(',', ';', '\t'), async (rows, delimiter) => {
    const written = [HEADINGS, ...rows].map((row) => stringify([row], { delimiter }));
    const starts = rows.map(
      (_, at) =>
        written
          .slice(0, at + 1)
          .join('')
          .split('\n').length,
    );
    const header = (cells) => Number(cells[0] === 'title');
    expect(await read(written.join(''), { header })).toMatchObject({ rows, lines: starts });
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test('a cell of two lines is not taken for two rows', async () => {
  expect((await read('id,review\n5,"Good\n1,000 times better"')).rows).toEqual([['5', 'Good\n1,000 times better']]);
});

test('quotes within a name are part of it', async () => {
  const { rows } = await read('title,year\n"Red" Cole,1999\nThe 12" Single,2001');
  expect(rows.map(([title]) => title)).toEqual(['"Red" Cole', 'The 12" Single']);
});

test("a workbook's dates and fractions read as they are shown", async () => {
  const cells = [new Date('2024-01-31'), new Date('2024-01-31T18:30:00Z'), 0.1 + 0.2, true];
  const { rows } = await read(workbookOf({ A: [['a', 'b', 'c', 'd'], cells] }));
  expect(rows).toEqual([['2024-01-31', '2024-01-31T18:30:00', '0.3', 'true']]);
});

test('JSON keeps its long numbers, gains the fields of later rows, and accounts for what is no object', async () => {
  expect(await read('[{"id":9007199254740993}, 5, {"film":{"year":1999}}]')).toMatchObject({
    headings: ['id', 'film.year'],
    rows: [['9007199254740993'], ['', '1999']],
    skipped: [2],
  });
});

test('an archive lists its files, and a workbook is no archive', async () => {
  const entriesOf = (content) => listEntries({ name: 'a', content });
  expect(await entriesOf(zipOf({ 'a.csv': CSV, 'likes/b.csv': CSV }))).toEqual(['a.csv', 'likes/b.csv']);
  expect([await entriesOf(workbookOf({ A: SHEET })), await entriesOf(Buffer.from(CSV))]).toEqual([null, null]);
});

test.each([
  ['nothing', ' \n', /is empty/],
  ['a quote left open', 'a,b\nx,1\n"y,2\nz,3', /opens on line 3 is never closed/],
  ['a quote that a later name closes', 'a,b\n"x,1\ny,2\n"Red" Cole,3', /opens on line 2/],
  ['two quotes left open', 'a,b\n"x,1\ny,2\n"z,3', /opens on line 2/],
  ['two stray quotes that pair up', 'a,b\n"x,1\ny,2\nThe 12",3', /opens on line 2/],
  ['an endless line', `a,b\n${','.repeat(1_200_000)}`, /line over 1 MB/],
  ['Latin-1', Buffer.from('a,b\nCésar,1', 'latin1'), /not UTF-8/, 'encoding'],
  ['UTF-16', Buffer.from(`\ufeff${CSV}`, 'utf16le'), /not UTF-8/, 'encoding'],
  ['a web page', '<!DOCTYPE html>', /web page/],
  ['a PDF', '%PDF-1.7\n', /type PDF/],
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae10000', 'hex'), /old Office file/],
  ['a cut ZIP', zipOf({ 'a.csv': CSV }).subarray(0, 60), /ZIP file is cut short/],
  ['a ZIP of several', zipOf({ 'a.csv': CSV, 'b.csv': CSV }), /several files \(a.csv, b.csv\)/, 'entry'],
  ['a ZIP past the limit', zipOf({ 'a.csv': 'a\n'.repeat(1_100_000) }), /larger than 2 MB/],
  ['a gzip past the limit', gzipSync(`${'a'.repeat(999)}\n`.repeat(2100)), /larger than 2 MB/],
  ['several sheets', workbookOf({ A: SHEET, B: SHEET }), /several sheets \(A, B\)/, 'sheet'],
  ['a far-flung sheet', workbookOf({ A: Object.assign([], { 999999: Array(26).fill(1) }) }), /20 million cells/],
  ['several far-flung sheets', workbookOf({ A: FAR_SHEET, B: FAR_SHEET }), /20 million cells/],
  ['several arrays', '{"a":[{"x":1}],"b":[{"x":1}]}', /several arrays of rows \(a, b\)/, 'rows'],
  [
    'JSON under comments',
    '// My films\r\n// 2024\r\n[{"a":"tt0000001"}]',
    /JSON document \(unexpected "\/", near byte 1\)$/,
  ],
  ['JSON with a comma too many', '[{"a":1},]', /JSON document \(unexpected "]", near byte 10\)$/],
  ['cut JSON', '[{"a":1},', /cut short/],
  ['endless nesting', '['.repeat(1000), /nested over 200/],
])('%s is refused, with its cause', async (_, content, message, option?) => {
  const refusal = await read(content, { maxBytes: 2e6 }).catch((error) => error);
  expect([refusal.message, refusal.option]).toEqual([expect.stringMatching(message), option]);
});
