import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oneTypoFrom, typosBetween, typosInWord } from './typos.ts';

const word = fc.string({ unit: fc.constantFrom(...'abc'), maxLength: 6 });

function byTable(a, b) {
  const table = Array.from({ length: a.length + 1 }, (_, i) => Array.from({ length: b.length + 1 }, (_, j) => i + j));
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      table[i][j] = Math.min(
        table[i - 1][j] + 1,
        table[i][j - 1] + 1,
        table[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]),
        swapped ? table[i - 2][j - 2] + 1 : Infinity,
      );
    }
  }
  return table[a.length][b.length];
}

test('typos are counted as the textbook table counts them, up to the bound', () => {
  fc.assert(
    fc.property(word, word, fc.nat(3), (a, b, most) => {
      expect(typosBetween(a, b, most)).toBe(byTable(a, b) <= most ? byTable(a, b) : Infinity);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('the texts one typo from a word are all of them, and no others', () => {
  fc.assert(
    fc.property(word, word, (a, b) => {
      expect(oneTypoFrom(a, 'abc').includes(b)).toBe(byTable(a, b) === 1);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ['teh', 'the', 1],
  ['cat', 'cup', Infinity],
  ['bastards', 'basterds', 1],
  ['kristofer', 'christopher', 2],
  ['1984', '1985', Infinity],
])('%s for %s has %d typos', (typed, meant, typos) => {
  expect(typosInWord(typed, meant)).toBe(typos);
});
