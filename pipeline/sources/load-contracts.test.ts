import { expect, test } from 'vitest';
import { loadContracts, parseContract } from './load-contracts.ts';

const SHEET = { location: 'a.csv', format: 'csv', columns: [{ name: 'year', type: 'integer' }] };

test("IMDb's five contracts describe every column", async () => {
  const contracts = await loadContracts({ folder: null });
  expect(contracts.map(({ name, columns }) => [name, columns.filter(({ description }) => description).length])).toEqual(
    [
      ['name.basics', 6],
      ['title.akas', 8],
      ['title.basics', 9],
      ['title.principals', 6],
      ['title.ratings', 3],
    ],
  );
});

test.each([
  [{ mode: 'append' }, /watermark: append needs/],
  [{ mode: 'upsert' }, /key: upsert needs/],
  [{ key: ['id'] }, /key: id is not a column/],
  [{ location: undefined }, /location/],
  [{ keys: ['year'] }, /Unrecognized key: "keys"/],
  [{ columns: [...SHEET.columns, ...SHEET.columns] }, /year is there twice/],
  [{ columns: [{ name: 'a"; drop', type: 'text' }] }, /columns\[0\]\.name/],
  [{ columns: [{ name: 'year', type: 'int' }] }, /columns\[0\]\.type: .*"integer"/],
])('a contract with %j is refused', (change, message) => {
  expect(() => parseContract({ ...SHEET, ...change }, 'sources/awards.yaml')).toThrow(message);
});
