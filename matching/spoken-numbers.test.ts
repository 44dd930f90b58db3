import { expect, test } from 'vitest';
import { withDigits } from './spoken-numbers.ts';

test.each([
  ['nineteen seventeen', '1917'],
  ['twenty forty nine', '2049'],
  ['fourteen oh eight', '1408'],
  ['two thousand and one nights', '2001 nights'],
  ['one hundred and twenty seven hours', '127 hours'],
  ['two thousand five hundred', '2500'],
  ['twenty thousand leagues', '20000 leagues'],
  ['one and two', 'one and two'],
  ['someone tends', 'someone tends'],
])('"%s" in digits is "%s"', (words, digits) => {
  expect(withDigits(words)).toBe(digits);
});
