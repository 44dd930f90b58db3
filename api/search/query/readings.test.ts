import { expect, test } from 'vitest';
import { readQuery, withHints } from './readings.ts';

const readingsOf = (words) => withHints({ words });

test('a trailing kind and year are each read both as words and as hints', () => {
  expect(readingsOf(['far', 'island', 'tv', 'series', '2001'])).toEqual([
    { words: ['far', 'island', 'tv', 'series', '2001'] },
    { words: ['far', 'island', 'tv', 'series'], hint: { year: 2001 } },
    { words: ['far', 'island'], hint: { year: 2001, type: 'title', kinds: ['tvSeries', 'tvMiniSeries'] } },
  ]);
});

test('only the last of two years is a hint', () => {
  expect(readingsOf(['station', '2049', '2017']).at(-1)).toEqual({ words: ['station', '2049'], hint: { year: 2017 } });
});

test.each(['1917', 'movie', 'room 1408'])('"%s" holds no hint', (text) => {
  expect(readingsOf(text.split(' '))).toHaveLength(1);
});

test('an article is not read as a name when the rest of the query looks like an edition', async () => {
  expect(await readQuery(null, 'the final cut')).toEqual([{ words: ['the', 'final', 'cut'] }]);
});
