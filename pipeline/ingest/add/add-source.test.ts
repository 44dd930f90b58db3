import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { workbookOf, zipOf } from '../../../tests/support/packed-files.ts';
import { createProject, startApi } from '../../../tests/support/source-project.ts';

/** Adds the content as a source, then scans it, or what it is saved as later, under the contract that was written. */
async function infer(content, { later = content, access = {}, ...request } = {}) {
  const project = createProject();
  const location = await project.write('sheet', content);
  const { contract, notes, rows: count } = await project.add({ location, ...access }, request);
  const { rows, tally } = await project.scan(await project.write('sheet', later), contract);
  const types = Object.fromEntries(contract.columns.map(({ name, type }) => [name, type]));
  return { types, key: contract.key, mode: contract.mode, rows, count, notes, tally };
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
  [['1929', '1973.0'], 'integer', [1929, 1973]],
  [['https://www.imdb.com/title/tt0000042/?ref_=x', 'tt0000043'], 'title_id', [42, 43]],
  [['tt0000042|tt0000043', 'tt0000044'], 'title_id_list', ['{42,43}', '{44}']],
  [['nm0000042, nm0000043'], 'person_id_list', ['{42,43}']],
  [['like tt0000042', 'tt0000042.jpg'], 'text', ['like tt0000042', 'tt0000042.jpg']],
  [['01.02.2024'], 'date', ['2024-02-01']],
  [['1.2.10', '1.3.11'], 'text', ['1.2.10', '1.3.11']],
  [['Hat ', ' Hat'], 'text', ['Hat', 'Hat']],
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
  [
    'a JSON document',
    '{"data":[{"year":2000,"film":{"name":"A, B"},"score":7.5},{"year":2001,"film":{"name":"C"},"score":8}]}',
  ],
  [
    'a workbook',
    workbookOf({
      Cover: [['Mine']],
      Films: [
        ['Year', 'Film name', 'Score'],
        [2000, 'A, B', 7.5],
        [2001, 'C', 8],
      ],
    }),
  ],
  ['a ZIP', zipOf({ 'films.csv': 'Year,Film Name,Score\n2000,"A, B",7.5\n2001,C,8\n' })],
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
  expect((await infer(text, { watermark })).key).toEqual(key);
});

test('a watermark that says when a row changed makes an upsert', async () => {
  const text = 'id,updated_at\n1,2024-01-31';
  expect(await infer(text, { watermark: 'updated_at' })).toMatchObject({ mode: 'upsert', key: ['id'] });
});

test('digits are ids under a heading that says so, but ratings are not', async () => {
  const { types, rows } = await infer('movieId,imdbId,IMDb\n1,0000042,7\n2,113,8');
  expect([types, rows[0]]).toEqual([{ movie_id: 'integer', imdb_id: 'title_id', imdb: 'integer' }, [1, 42, 7]]);
});

test.each(['Watch date', 'Day'])('a count of days is a date under %s, and totals are pointed out', async (heading) => {
  const { rows, notes } = await infer(`title,${heading},votes\nA,45322,45322\nTotal,,45322`);
  expect([rows[0], notes]).toEqual([['A', '2024-01-31', 45322], [expect.stringMatching(/^Line 3 .* totals/)]]);
});

test('short years are read as a list reads them, with a note', async () => {
  const { rows, notes } = await columnOf(['2/5/19', '12/25/18']);
  expect([rows.map(([, day]) => day), notes]).toEqual([
    ['2019-02-05', '2018-12-25'],
    [expect.stringMatching(/two digits/)],
  ]);
});

describe('every line is accounted for', () => {
  test('short rows end in nulls, long ones get a column, and what is above the header is named', async () => {
    const { types, count, rows, notes } = await infer('Mine\n\ntitle,year,\nA,1995\nB\nC,1975,,tv');
    expect([Object.keys(types), count]).toEqual([['title', 'year', 'column_4'], 3]);
    expect(rows).toEqual([
      ['A', 1995, null],
      ['B', null, null],
      ['C', 1975, 'tv'],
    ]);
    expect(notes).toEqual([
      expect.stringMatching(/^Skipped line 1:/),
      expect.stringMatching(/^1 row has more cells.* line 6/),
    ]);
  });

  test('a file without a header keeps its first row', async () => {
    const { rows, notes } = await infer('1,A,1999\n2,B,2001');
    expect([rows, notes]).toEqual([
      [
        [1, 'A', 1999],
        [2, 'B', 2001],
      ],
      [expect.stringMatching(/--has-header/)],
    ]);
    expect((await infer('A,x\nB,y', { access: { header: false } })).count).toBe(2);
  });

  test('a build says when cells that the contract has no column for have appeared', async () => {
    const { rows, tally } = await infer('title,year\nA,1995', { later: 'title,year\nA,1995\nB,1996,tv' });
    expect([rows.length, tally.notes]).toEqual([2, [expect.stringMatching(/line 3.*not loaded/)]]);
  });
});

describe('a file that a spreadsheet has saved again', () => {
  const first = 'imdb_id,seen,score,liked\ntt0000042,2024-02-01,7.5,yes\ntt0000043,2024-01-31,8,no';

  test.each([
    ['in Germany', 'imdb_id;seen;score;liked;\r\n42;01.02.24;7,5;TRUE;\r\n43;31.01.24;8;FALSE;\r\n;;;;'],
    ['in America', '\ufeffimdb_id,seen,score,liked\ntt0000042,2/1/2024,7.5,yes\ntt0000043,1/31/2024 0:00,8,no'],
    [
      'as a workbook',
      workbookOf({
        A: [
          ['imdb_id', 'seen', 'score', 'liked'],
          [42, new Date('2024-02-01'), 7.5, true],
          [43, 45322, 8, false],
        ],
      }),
    ],
  ])('%s gives the same rows', async (_, later) => {
    expect((await infer(first, { later })).rows).toEqual([
      [42, '2024-02-01', '7.5', true],
      [43, '2024-01-31', '8', false],
    ]);
  });

  test('has a value rejected, not guessed at, when nothing shows how to read it', async () => {
    const { tally } = await infer(first, { later: 'imdb_id,seen,score,liked\n42,2/1/2024,7.5,yes\n43,,"1,234",no' });
    expect(tally.rejects).toMatchObject([
      { line: 2, reason: expect.stringMatching(/needs a dateOrder/) },
      { line: 3, reason: expect.stringMatching(/needs a thousandsMark/) },
    ]);
  });
});

test.each([
  ['a,b\n', /no rows/],
  ['a,a\n1,2', /the column a twice/],
  [Buffer.from('a\nCésar', 'latin1'), /not UTF-8 text: .*--encoding/],
  [zipOf({ 'a.csv': 'a', 'b.csv': 'b' }), /a.csv, b.csv.*--entry/],
])('%j is refused', async (text, message) => {
  await expect(infer(text)).rejects.toThrow(message);
});

test("secrets reach the server, and are written only where their owner alone can read them and git won't", async () => {
  const project = createProject();
  const api = await startApi(() => ({ json: 'id,name\n1,A' }));
  await project.write('.env', 'FILMS_PASSWORD=other');
  const location = `${api.url.replace('//', "//ann:hush%40%23'1@")}/d/0hush123456789abcdef/a.csv?api_key=hush%2B2&lang=en`;
  const { written } = await project.add({ location, headers: { 'X-Key': 'hush 3', Accept: 'text/csv' } });
  expect(api.requests).toMatchObject([
    {
      url: '/d/0hush123456789abcdef/a.csv?api_key=hush%2B2&lang=en',
      headers: { authorization: `Basic ${btoa("ann:hush@#'1")}`, 'x-key': 'hush 3' },
    },
  ]);
  const env = join(project.folder, '.env');
  const texts = await Promise.all(written.filter((file) => file !== env).map((file) => readFile(file, 'utf8')));
  expect(texts.join()).not.toContain('hush');
  expect(texts.join()).toMatch(/ann:\$\{FILMS_PASSWORD_2\}@.*lang=en/);
  expect(texts.at(-1)).toBe('.env\n');
  expect((await stat(env)).mode & 0o777).toBe(0o600);
  expect(await readFile(env, 'utf8')).toMatch(/^FILMS_PASSWORD=other\n.*\nFILMS_PASSWORD_2="hush@#'1"\n/);
});
