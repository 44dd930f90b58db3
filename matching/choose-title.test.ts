import { expect, test } from 'vitest';
import { chooseTitle } from './choose-title.ts';

const title = (key, year, more = {}) => ({ key, year, votes: null, local: false, ...more });

test.each([
  ['the year may be off by one', 2000, [title(1, 2001)], 1],
  ['the exact year wins over the next', 2000, [title(1, 2001, { votes: 900 }), title(2, 2000)], 2],
  ["a title's own name wins over a local one", 2000, [title(1, 2000, { local: true }), title(2, 2000)], 2],
  ['a name without a year is enough when only one title has it', null, [title(1, 1950)], 1],
])('%s', (_, year, namesakes, key) => {
  expect(chooseTitle(year, namesakes)).toMatchObject({ key, doubtful: false });
});

test.each([
  ['two of one year, however famous one is', 2000, [title(1, 2000), title(2, 2000, { votes: 1e6 })]],
  ['a year between two', 2000, [title(1, 1999), title(2, 2001, { votes: 5 })]],
  ['no year and two titles', null, [title(1, 1950), title(2, 2020, { votes: 5 })]],
  [
    'an obscure title of that year beside a famous one of the next',
    2000,
    [title(1, 2000), title(2, 2001, { votes: 1e5 })],
  ],
])('%s is doubtful, with the likelier first', (_, year, namesakes) => {
  expect(chooseTitle(year, namesakes)).toEqual({ key: null, doubtful: true, candidates: [2, 1] });
});

test('titles of other years, or of none, are only candidates', () => {
  const namesakes = [title(1, null), title(2, 1980), title(3, 2002)];
  expect(chooseTitle(2000, namesakes)).toEqual({ key: null, doubtful: false, candidates: [3, 2, 1] });
});
