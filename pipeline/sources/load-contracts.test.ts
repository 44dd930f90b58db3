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
  [{ format: undefined }, /format: expected csv/],
  [{ table: 'films' }, /format: leave it out for a database/],
  [{ paging: 'link' }, /paging: it needs format: json/],
  [{ format: 'json', paging: { cursor: 'after' } }, /paging: expected link/],
  [{ format: 'json', each: 'select 1', refreshAfter: 30 }, /refreshAfter: expected a time with its unit/],
  [{ format: 'json', each: 'select 1', refreshAfter: '1 moon' }, /refreshAfter: expected a time with its unit/],
  [{ since: 'after' }, /since: it needs a watermark/],
  [{ location: undefined, command: 'cat a.csv' }, /command: expected a list/],
  [{ encoding: 'ansi' }, /encoding: expected the name/],
  [{ match: { name: 'title' } }, /match: title is not a column/],
  [{ maxRejects: 0.5 }, /maxRejects/],
])('a contract with %j is refused', (change, message) => {
  expect(() => parseContract({ ...SHEET, ...change }, 'sources/awards.yaml')).toThrow(message);
});
