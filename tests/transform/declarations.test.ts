import { statfs } from 'node:fs/promises';
import { beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { withClient } from '../../db/connections.ts';
import { factsOf } from '../../db/exposure.ts';
import { readPublishedBuild } from '../../db/published-build.ts';
import { loadConfig } from '../../pipeline/config.ts';
import { reportColumn } from '../../pipeline/lineage/column-report.ts';
import { traceProject } from '../../pipeline/lineage/trace-project.ts';
import { loadProject } from '../../pipeline/project.ts';
import { testModels } from '../../pipeline/transform/test-models.ts';
import { createPipeline } from './harness.ts';

vi.mock('node:fs/promises', { spy: true });

let pipeline;
beforeAll(async () => {
  pipeline = await createPipeline();
});
beforeEach(() => pipeline.removeModels());

const project = async () => loadProject(await loadConfig({ dataDir: pipeline.dataDir, cwd: pipeline.folder }));
const WINS = 'select id as title_id, votes::int as oscar_wins from imdb.titles';
const extending = (columns = { oscar_wins: { type: 'int' } }, more = {}) => ({
  extends: 'titles',
  columns: { title_id: { type: 'bigint' }, ...columns },
  ...more,
});

test('facts are published and rolled back with their build, and a new label rebuilds no table', async () => {
  const published = async () =>
    factsOf((await withClient(pipeline.database.urls.api, readPublishedBuild)).exposure).map(({ label }) => label);
  await pipeline.writeModel('gold/wins', WINS, extending());
  await pipeline.build();
  expect(await published()).toEqual(['Oscar wins']);
  await pipeline.writeModel('gold/wins', WINS, extending({ oscar_wins: { type: 'int', label: 'Oscars' } }));
  expect((await pipeline.build()).changed).toEqual(['publish']);
  expect(await published()).toEqual(['Oscars']);
  await pipeline.rollBack();
  expect(await published()).toEqual(['Oscar wins']);

  const lineage = traceProject(await project());
  const votes = lineage.columns.get('staging.title_ratings.num_votes');
  expect(reportColumn(lineage, votes).inApi).toEqual(['facts.oscar_wins of titles']);
});

test('two rows for one node stop the build', async () => {
  await pipeline.writeModel('gold/wins', 'select title_id, 1 as oscar_wins from imdb.credits', extending());
  const { message, details } = (await pipeline.tryBuild()).failures['model:wins'];
  expect(message).toMatch(/"it has at most one row for each title" on 2 rows/);
  expect(details.rows).toContainEqual({ title_id: 1, copies: 2 });
});

test.each([
  ['gold/wins_too', extending(), /wins already gives titles the fact oscar_wins/],
  ['gold/other', extending({ a: { type: 'jsonb' } }), /a is jsonb, but a fact is text/],
  ['gold/other', extending({ a: { type: 'int', show: 'image' } }), /must be text that holds a URL/],
  ['gold/other', extending({}, { extends: 'people' }), /needs the column person_id/],
  ['gold/other', extending({}, { key: ['title_id', 'year'] }), /its key must be title_id alone/],
  ['gold/other', { serve: true }, /paged by its key, so declare one/],
  ['gold/other', extending({}, { logo: 'club.svg' }), /its logo is shown with its attribution/],
  ['gold/other', extending({ a: { type: 'int' } }, { expires: 'a' }), /declared as a date or a timestamp/],
  ['other', extending({}), /only a gold model can have "extends"/],
  [
    'gold/wins_too',
    extending(Object.fromEntries(Array.from({ length: 80 }, (_, at) => [`f${at}`, { type: 'int' }]))),
    /would have 81 facts/,
  ],
])('%s is refused with its reason (%#)', async (path, declaration, reason) => {
  await pipeline.writeModel('gold/wins', WINS, extending());
  await pipeline.writeModel(path, WINS, declaration);
  expect((await project()).problems.map(({ message }) => message)).toEqual([expect.stringMatching(reason)]);
});

test('a test that warns reports its rows, and the model is published', async () => {
  await pipeline.writeModel('gold/pages', `select id as title_id, 'javascript:' || id as page from imdb.titles`, {
    ...extending({ page: { type: 'text', show: 'link' } }),
    tests: [
      { name: 'is the first', check: 'title_id = 1', severity: 'warn' },
      { name: 'is empty', query: 'select title_id from imdb.pages', severity: 'warn' },
    ],
  });
  const { logs, results } = await pipeline.build();
  expect(results['model:pages'].summary).toBe('2 rows, 3 warnings');
  expect(logs.join('\n')).toMatch(/"is the first" on 1 row.*\n {2}\{"title_id":2,"page":"javascript:2"\}/);
  expect(logs.join('\n')).toMatch(/"page is an http or https URL" on 2 rows/);
  expect(await pipeline.query('table imdb.pages')).toHaveLength(2);
});

test.each([
  ['select n from sandbox.rough', {}, /reads the draft sandbox.rough/],
  ['select 1 as n', { tests: [{ name: 't', check: 'm > 0' }] }, /column "m" does not exist/],
  ['select 1 as n', { tests: [{ name: 't', query: 'select m from imdb.mine' }] }, /column "m" does not exist/],
  ['select 1 as n', { columns: { n: { type: 'int', references: 'imdb.titles.name' } } }, /operator does not exist/],
  [`select '1'::json as n`, { key: ['n'], columns: { n: { type: 'json' } } }, /no default operator class/],
])('`test` fails where a build would: %s with %j', async (sql, declaration, reason) => {
  await pipeline.writeModel('rough', 'select 1 as n');
  await pipeline.writeModel('gold/mine', sql, { columns: { n: { type: 'int' } }, ...declaration });
  const outcomes = await testModels(pipeline.database, await project(), ['mine'], new AbortController().signal);
  expect(outcomes.map(({ failure }) => failure?.message)).toEqual([expect.stringMatching(reason)]);
});

test('a draft that fills the disk is stopped with half of the room left, and leaves nothing behind', async () => {
  await pipeline.build();
  const size = async () => (await pipeline.query('select pg_database_size(current_database()) as n'))[0].n;
  // A disk with 40 MB free, which only this database writes to.
  const capacity = (await size()) + 40e6;
  vi.mocked(statfs).mockImplementation(async () => ({ bsize: 1, bavail: capacity - (await size()) }));
  pipeline.database.folder = pipeline.folder;
  await pipeline.write('models/pairs.sql', 'select generate_series(1, 1e9::int) as n');
  const { failures } = await pipeline.tryBuild();
  expect(Object.keys(failures)).toEqual(['model:pairs']);
  expect(failures['model:pairs'].message).toMatch(/draft pairs .* was stopped: it had written (19|20).* MB/);
  await vi.waitFor(async () => expect(capacity - (await size())).toBeGreaterThan(35e6), 10_000);
  expect(await pipeline.publishedVotes()).toBe(100);
});
