import { afterEach, beforeAll, expect, test } from 'vitest';
import { createPipeline } from './harness.ts';

let pipeline;

beforeAll(async () => {
  pipeline = await createPipeline();
  await pipeline.build();
});
afterEach(() => pipeline.removeModels());

const ROWS = 'select * from (values (1, 5), (1, null), (7, -1)) as rows (id, n)';

const FAULTS = {
  repeated_key: [{ key: ['id'] }, 'failed its test "id is unique" on 1 row', [{ id: 1, copies: 2 }]],
  repeated_in_view: [{ key: ['id'], materialized: 'view' }, '"id is unique"', [{ id: 1, copies: 2 }]],
  null_key: [{ key: ['id', 'n'] }, '"n is never null"', [{ id: 1, n: null }]],
  false_check: [{ tests: [{ name: 'positive', check: 'n > 0 -- why' }] }, '"positive"', [{ id: 7, n: -1 }]],
  no_parent: [{ columns: { id: { references: 'imdb.titles.id' } } }, 'references imdb.titles.id', [{ id: 7, n: -1 }]],
  rows_found: [
    { tests: [{ name: 'few', query: 'select id from silver.rows_found where id = 1' }] },
    '"few" on 2 rows',
    [{ id: 1 }, { id: 1 }],
  ],
  other_rows: [
    { unitTests: [{ name: 'ids', given: {}, expect: [{ id: 1 }, { id: 7 }, { id: 8 }] }] },
    'failed its unit test "ids"',
    [
      { '(difference)': 'missing', id: 8 },
      { '(difference)': 'unexpected', id: 1 },
    ],
  ],
  misspelt: [{ unitTests: [{ name: 'ids', given: {}, expect: [{ di: 1 }] }] }, 'has no column di', undefined],
  bad_index: [{ indexes: [{ on: 'nope' }] }, 'column "nope" does not exist', undefined],
};

test('each kind of test fails its model with the failing rows, stops what reads it, and leaves no table', async () => {
  for (const [name, [declaration]] of Object.entries(FAULTS)) {
    await pipeline.writeModel(`silver/${name}`, ROWS, declaration);
    await pipeline.writeModel(`silver/after_${name}`, `select id from silver.${name}`);
  }
  const { failures, changed, results } = await pipeline.tryBuild();
  for (const [name, [, message, rows]] of Object.entries(FAULTS)) {
    expect(failures[`model:${name}`].message).toContain(message);
    expect(failures[`model:${name}`].details.rows).toEqual(rows);
    expect(await pipeline.versionsOf(name)).toEqual([]);
  }
  expect(changed).toEqual([]);
  expect(results.publish).toBeUndefined();
});

test('a mart that breaks its contract stops the build, and every difference is named', async () => {
  await pipeline.writeModel('gold/mine', 'select id, year, name, rating::numeric(3, 1) from imdb.titles', {
    columns: {
      id: { type: 'int8' },
      year: { type: 'text' },
      gone: { type: 'text' },
      rating: { type: 'decimal(3, 1)' },
    },
  });
  const { failures, changed } = await pipeline.tryBuild();
  expect(failures['model:mine'].message.split('mine.yaml: ')[1]).toBe(
    'gone is declared but not selected; name is selected but not declared with its type, text; ' +
      'year is integer but declared text.',
  );
  expect(changed).toEqual([]);
});

test('a run that is stopped while it tests a model leaves a table that the next run drops', async () => {
  await pipeline.writeModel('silver/slow', 'select 1 as n', {
    tests: [{ name: 'waits', query: 'select pg_sleep(60) from silver.slow' }],
  });
  const stop = new AbortController();
  const stopped = pipeline.tryBuild({ signal: stop.signal });
  await expect.poll(() => pipeline.versionsOf('slow'), { timeout: 30_000 }).toHaveLength(1);
  stop.abort(new Error('Cancelled'));
  expect((await stopped).failures['model:slow'].message).toBe('Cancelled');

  await pipeline.removeModels();
  await expect.poll(() => pipeline.build().then(() => pipeline.versionsOf('slow')), { timeout: 30_000 }).toEqual([]);
});

test('`test` runs unit tests with no build, and exits 1 on a failure', async () => {
  const given = {
    'imdb.titles': [
      { id: 1, rating: 8.0 },
      { id: 2, rating: 3 },
    ],
  };
  await pipeline.writeModel('good', 'select id, rating from imdb.titles where rating > 5', {
    unitTests: [
      { name: 'right', given, expect: [{ id: 1, rating: 8 }] },
      { name: 'wrong', given, expect: [] },
    ],
  });
  const { code, stdout } = await pipeline.run(['test', '--json']);
  const { tests } = JSON.parse(stdout);
  expect(code).toBe(1);
  expect(tests.filter(({ failure }) => failure).map(({ test }) => test)).toEqual(['wrong']);
  expect(tests).toContainEqual({ model: 'credits', test: 'orphans are left out', failure: null });
});
