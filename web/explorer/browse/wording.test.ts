import { expect, test } from 'vitest';
import { addressOf, readQuestion, toggled, turnedTo, withEnd } from './question.ts';
import { chipsOf, headingOf } from './wording.ts';

const NAMES = {
  facts: [
    { name: 'language', label: 'Language', type: 'text' },
    { name: 'wins', label: 'Oscar wins', type: 'number' },
  ],
  nameOf: (id) => ({ nm1: 'Ann Cole', nm2: 'Sam Rowe' })[id],
};
const read = readQuestion;

test.each([
  ['', 'Best-known titles'],
  ['sort=rating&kinds=movie&fact.language=Korean', 'Best-rated Korean films'],
  ['genres=Thriller&genres=Sci-Fi&yearFrom=1990&yearTo=1999', 'Best-known thriller or sci-fi titles of the 1990s'],
  ['sort=year&order=asc&kinds=tvSeries,tvMovie&yearTo=1980', 'Oldest series and TV films up to 1980'],
  ['sort=fact.wins&people=nm1,nm2', 'Titles with Ann Cole and Sam Rowe by Oscar wins'],
  ['show=people&sort=titles&roles=actress&genres=Horror', 'Busiest actresses in horror titles'],
  ['show=people&roles=self', 'Best-known people'],
])('%j is headed %j', (search, heading) => {
  expect(headingOf(read(search), NAMES)).toBe(heading);
});

test('every filter has a chip that lifts it alone, even one that the API would refuse', () => {
  const chips = chipsOf(read('genres=War,drama&fact.wins.min=2&colour=red&sort=year&cursor=abc'), NAMES);
  expect(chips.map(({ words, lifted }) => [words, addressOf(lifted)])).toEqual([
    ['War', '/browse?genres=drama&fact.wins.min=2&colour=red&sort=year'],
    ['drama', '/browse?genres=War&fact.wins.min=2&colour=red&sort=year'],
    ['Oscar wins: from 2', '/browse?genres=War,drama&colour=red&sort=year'],
    ['colour: red', '/browse?genres=War,drama&fact.wins.min=2&sort=year'],
  ]);
});

test.each([
  ['Chinese, Mandarin', 'Chinese,+Mandarin'],
  ['Hindi,Urdu', 'Hindi%2CUrdu'],
])('%j stays whole beside another value, and alone', (value, spelled) => {
  const address = addressOf({ 'fact.language': toggled('Korean', value) });
  expect(address).toBe(`/browse?fact.language=Korean&fact.language=${spelled}`);
  const [korean] = chipsOf(read(address.split('?')[1]), NAMES);
  const alone = chipsOf(read(addressOf(korean.lifted).split('?')[1]), NAMES);
  expect([korean, ...alone].map(({ words }) => words)).toEqual(['Language: Korean', `Language: ${value}`]);
});

test('turning to people keeps only the filters that they take too', () => {
  const question = read('genres=War&runtimeTo=90&fact.wins=1&sort=rating');
  expect(addressOf(turnedTo('people', question))).toBe('/browse?show=people&genres=War');
});

test.each([
  [{ to: '90' }, '100', { from: '100' }],
  [{ to: '100' }, '90', { from: '90', to: '100' }],
  [{ to: '1999-01-01' }, '2000-01-01', { from: '2000-01-01' }],
])('%j with a start of %s is never an empty range', (question, value, expected) => {
  expect(withEnd(question, ['from', 'to'], 'from', value)).toEqual(expected);
});
