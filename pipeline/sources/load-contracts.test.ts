import { expect, test } from 'vitest';
import { loadContracts, parseContract } from './load-contracts.ts';

const SHEET = { location: 'a.csv', format: 'csv', columns: [{ name: 'year', type: 'integer' }] };

test("IMDb's contracts describe every column", async () => {
  const columns = (await loadContracts({ folder: null })).flatMap((contract) => contract.columns);
  expect(columns.map(({ name }) => name)).toContain('tconst');
  expect(columns.filter(({ description }) => !description)).toEqual([]);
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
  [{ schedule: 'daily' }, /schedule: /],
  [{ maxRejects: 0.5 }, /maxRejects/],
])('a contract with %j is refused', (change, message) => {
  expect(() => parseContract({ ...SHEET, ...change }, 'sources/awards.yaml')).toThrow(message);
});
