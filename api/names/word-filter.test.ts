import { expect, test } from 'vitest';
import { oneTypoFrom } from './typos.ts';
import { WordFilter } from './word-filter.ts';

test('the filter holds every word that was added, and few that are one typo from them', () => {
  const words = ['причал', ...Array.from({ length: 200_000 }, (_, number) => `w${(number * 7919).toString(36)}`)];
  const filter = new WordFilter();
  for (const word of words) filter.add(word);
  expect(words.filter((word) => !filter.mayHold(word))).toEqual([]);

  const typos = words.slice(0, 50).flatMap((word) => oneTypoFrom(word));
  expect(typos.filter((typo) => filter.mayHold(typo)).length).toBeLessThan(typos.length / 100);
});
