import { expect, test } from 'vitest';
import { NO_FILTERS, withYear } from './filters.ts';

const eighties = { ...NO_FILTERS, genres: ['War'], yearFrom: 1980, yearTo: 1989 };

test.each([
  ['yearFrom', 1989, 1989, 1989],
  ['yearFrom', 2000, 2000, null],
  ['yearFrom', null, null, 1989],
  ['yearTo', 1999, 1980, 1999],
  ['yearTo', 1950, null, 1950],
] as const)('in the eighties, a %s of %s leaves %s to %s', (end, year, yearFrom, yearTo) => {
  expect(withYear(eighties, end, year)).toEqual({ ...eighties, yearFrom, yearTo });
});
