import { expect, test } from 'vitest';
import { DateOrderFinder, readDate, readTimestamp } from './dates.ts';
import { idTypeOf, readIds } from './ids.ts';
import { readDecimal } from './numbers.ts';

function readDates(...texts) {
  const finder = new DateOrderFinder();
  for (const [at, text] of texts.entries()) finder.add(text, at);
  return finder.order ? texts.map((text) => readDate(text, finder.order)) : finder;
}

test.each([
  '2024-01-31T23:30:00-05:00',
  '2024/1/31',
  '20240131',
  '31/01/2024',
  '1/31/24 11:30 PM',
  '1/31/2024, 11:30:00\u202fPM',
  '31.1.24',
  '31 Jan 2024',
  '31-Jan-24',
  'Wednesday, January 31st, 2024',
  'Wed Jan 31 23:14:50 2024',
  'Wed, 31 Jan 2024 23:14:50 GMT',
  '2024年1月31日',
  '45322',
])('%s is the last of January', (text) => {
  expect(readDates(text)).toEqual(['2024-01-31']);
});

test.each(['2023-02-29', '2024-13-01', '0000-01-01', '1 Foo 2024', 'Room 1 2 2024', '1/2/202', '2024'])(
  '%s is no date',
  (text) => expect(readDate(text, 'day-first')).toBeNull(),
);

test('one clear date settles the order of the others, and nothing else does but dots', () => {
  expect(readDates('2/5/19', '12/25/18')).toEqual(['2019-02-05', '2018-12-25']);
  expect(readDates('01.02.2024')).toEqual(['2024-02-01']);
  expect(readDates('01/02/2024')).toMatchObject({ doubt: 0 });
  expect(readDates('13/02/2024', '02/13/2024')).toMatchObject({ conflict: [0, 1] });
  expect([readDate('01/02/03', 'year-first'), readDate('01/02/03')]).toEqual(['2001-02-03', null]);
});

test('a time keeps its offset, and without one is in UTC', () => {
  const texts = ['2024-03-31T18:30:00.5+02:00', '31 Mar 2024 12:05 am', '2024-03-31 24:00', '45322'];
  expect(texts.map((text) => readTimestamp(text))).toEqual([
    '2024-03-31 18:30:00.5+02:00',
    '2024-03-31 00:05+00',
    null,
    null,
  ]);
});

test.each([
  ['7,5', {}, '7.5'],
  ['7.5', { decimalMark: ',' }, '7.5'],
  ['0,125', {}, '0.125'],
  ['1.234,5', {}, '1234.5'],
  ['1,234,567', {}, '1234567'],
  ['1,234', { thousandsMark: ',' }, '1234'],
  ['1,234', {}, null],
  ['1,23,4', {}, null],
])('%s with %j is %s', (text, marks, plain) => {
  expect(readDecimal(text, marks)).toBe(plain);
});

test.each([
  ['TT0000042', false, [42]],
  ['https://m.imdb.com/title/tt0000042/?ref_=nm_flmg_1', false, [42]],
  ['tt0000042|tt0000043, tt0000042', false, [42, 43]],
  ['0000042', true, [42]],
  ['42.0', true, [42]],
  ['42', false, []],
  ['113,277', true, []],
  ['nm0000042', true, []],
  ['https://boxd.it/att12', false, []],
])('the titles in %j are read', (text, allowBare, keys) => {
  expect(readIds(text, 'title', allowBare)).toEqual(keys);
});

test('a heading says whose ids its digits are', () => {
  const headings = ['imdbId', 'Const', 'director_imdb_id', 'IMDb Rating', 'tmdbId'];
  expect(headings.map(idTypeOf)).toEqual(['title', 'title', 'person', null, null]);
});
