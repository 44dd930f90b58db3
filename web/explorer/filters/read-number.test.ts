import { expect, test } from 'vitest';
import { readNumber } from './read-number.ts';

test.each([
  ['7,5', 7.5],
  [' 7.55 ', 7.55],
  ['７．５', 7.5],
  ['7.', 7],
  ['', null],
  ['75', undefined],
  ['-1', undefined],
  ['1e0', undefined],
  ['7,5,1', undefined],
])('as a rating, "%s" is %s', (text, number) => expect(readNumber(text, { min: 0, max: 10, step: 0.1 })).toBe(number));

test.each([
  ['1999', 1999],
  ['1,999', 1999],
  ['199', undefined],
  ['1999.5', undefined],
])('as a year, "%s" is %s', (text, number) => expect(readNumber(text, { min: 1000, max: 9999 })).toBe(number));
