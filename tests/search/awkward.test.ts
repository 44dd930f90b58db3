import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { serve } from '../api/serve.ts';
import { sharedCatalogue } from '../support/workspace.ts';

let api;
beforeAll(async () => {
  api = await serve((await sharedCatalogue('awkward')).database);
});
const search = async (q, more = {}) => (await api.get('/search', { q, ...more })).results;
const ids = async (q, more = {}) => (await search(q, more)).map(({ id }) => id);

test.each([
  ['q', 'tt0000042'],
  ['!!!', 'tt9100018'],
  ['100%', 'tt9100015'],
  ['川の旅', 'tt9100016'],
  ['旅', 'tt9100016'],
  ['тихий', 'tt9100017'],
  ['ТИХИЙ БЕРГЕ', 'tt9100017'],
  ['coeur d ete', 'tt9100007'],
  ['Cœur d’été', 'tt9100007'],
  ['Cœur d’été'.normalize('NFD'), 'tt9100007'],
  ['renee moller', 'nm9100003'],
  ['lukasz weiss', 'nm9100004'],
  ['mothman', 'tt9100008'],
  ['moth man', 'tt9100008'],
  ['salt and iron', 'tt9100009'],
  ['harbour 2', 'tt9100010'],
  ['nights end', 'tt9100011'],
  ['station', 'tt9100012'],
  ['station 2021', 'tt9100013'],
  ['station 2049', 'tt9100014'],
  ['sam rowe 1988', 'nm9100002'],
  ['=1+1', 'tt9100019'],
  ['<b>Bold</b>', 'tt9100020'],
  ['null', 'tt9100021'],
  ['"Never Closed', 'tt9100002'],
  ['Turn Left\\', 'tt9100004'],
  [' TT0000042 ', 'tt0000042'],
  ['https://m.imdb.com/de/title/tt12345670/?ref_=nm_1', 'tt12345670'],
])('"%s" finds %s first', async (q, id) => {
  expect((await ids(q))[0]).toBe(id);
});

test('a result is the whole node, and says when another of its names matched', async () => {
  const title = await api.get('/titles/tt9100016');
  expect(await search('川の旅')).toMatchObject([{ ...title, matchedName: '川の旅' }]);
  expect(await search('river journey')).toMatchObject([{ ...title, matchedName: null }]);
});

test('people of one name can be told apart', async () => {
  const [first, second] = await search('sam rowe');
  expect([first.name, second.name]).toEqual(['Sam Rowe', 'Sam Rowe']);
  expect(first.birthYear).not.toBe(second.birthYear);
  expect([first.knownFor, second.knownFor]).toEqual([expect.any(String), expect.any(String)]);
});

test('a name of 4,000 characters is found by its start, and by a late word', async () => {
  const { name } = await api.get('/titles/tt9100006');
  expect(await ids(name.slice(0, 1000))).toEqual(['tt9100006']);
  expect(await ids(name.split(' ').at(-2))).toEqual(['tt9100006']);
  expect(await ids(name.slice(-1000), { match: 'contains' })).toEqual(['tt9100006']);
});

test.each([
  ['%', ['tt9100015']],
  ['_', []],
  ['\\', ['tt9100004']],
  ['s%n', []],
  ['st_tion', []],
  ['.*', []],
])('"%s" is no wildcard', async (q, literalMatches) => {
  expect(await ids(q, { match: 'contains' })).toEqual(literalMatches);
  if (q.length === 1) expect(await ids(q)).toEqual([]);
});

test.each([
  ['', 'is required'],
  ['   ', 'must hold more than spaces'],
  ['a\0b', 'must not hold a NUL character'],
  ['a'.repeat(1001), 'must be at most 1,000 characters'],
])('a query that cannot be searched is refused with the reason (%#)', async (q, message) => {
  const response = await api.request('/api/v1/search', { query: { q } });
  expect([response.statusCode, response.json().errors]).toEqual([400, [{ field: 'q', message }]]);
});

test('a type keeps the other type out, even when its id is pasted', async () => {
  expect(await ids('s', { type: 'person' })).toEqual(['nm9100001', 'nm9100002']);
  expect(await ids('sam rowe', { type: 'title' })).toEqual([]);
  expect(await ids('nm9100001', { type: 'title' })).toEqual([]);
});

test('what resembles no name finds nothing', async () => {
  for (const q of ['zzyzx qwfp', 'tt7654321', 'ﷺ'.repeat(1000), 'x '.repeat(500)]) expect(await ids(q)).toEqual([]);
});

test('any text gets an answer in both modes', async () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom(
      ' ',
      'station',
      'sam',
      'the',
      '2',
      '2021',
      'tv',
      'constructor',
      'NULL',
      '{"',
      '\\',
      '%',
      '[',
      '\u0301',
    ),
  );
  const text = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));
  await fc.assert(
    fc.asyncProperty(text, fc.constantFrom('best', 'contains'), async (q, match) => {
      const { statusCode } = await api.request('/api/v1/search', { query: { q, match } });
      expect(statusCode).toBe(q.trim() === '' || q.includes('\0') ? 400 : 200);
    }),
    { seed: 1, numRuns: 300 },
  );
});
