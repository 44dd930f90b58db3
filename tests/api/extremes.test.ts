import { beforeAll, expect, test } from 'vitest';
import { RowReader } from '../../api/nodes/read-rows.ts';
import { withClient } from '../../db/connections.ts';
import { createMarts } from '../../db/marts.ts';
import { readPublishedBuild } from '../../db/published-build.ts';
import { nm, tt } from './naive-graph.ts';
import { publish, serve } from './serve.ts';

const range = (first, count) => Array.from({ length: count }, (_, at) => first + at);

const BUSY = 1;
const CROWD = 20_000;
const CHAIN = 30_000;
const LARGEST = 999_999_999;
const credits = [
  // One person on 10,000 titles, each with a co-star of its own.
  ...range(2, 10_000).flatMap((title) => [BUSY, title].map((person) => ({ title, person }))),
  // One title with more billings than a byte holds.
  ...range(CROWD, 300).map((person) => ({ title: CROWD, person })),
  // 200 links of two titles each, so that the paths double with every degree.
  ...range(CHAIN, 200).flatMap((person) =>
    [2 * person, 2 * person + 1].flatMap((title) => [person, person + 1].map((end) => ({ title, person: end }))),
  ),
  { title: LARGEST, person: LARGEST },
];
const rowsOf = (end) => [...new Set(credits.map((credit) => credit[end]))].map((id) => ({ id, votes: id % 97 }));

let api;
let database;
beforeAll(async () => {
  ({ database } = await publish({ titles: rowsOf('title'), people: rowsOf('person'), credits }));
  api = await serve(database);
});

test('a person with 10,000 credits is paged without a skip or a repeat', async () => {
  const ids = [];
  let cursor;
  do {
    const page = await api.get(`/people/${nm(BUSY)}/neighbourhood`, { limit: 200, cursor });
    expect([page.total, page.nodes.length, page.edges.length]).toEqual([10_000, 200, 200]);
    ids.push(...page.nodes.map(({ id }) => id));
    cursor = page.nextCursor;
  } while (cursor);
  expect(ids.toSorted()).toEqual(range(2, 10_000).map(tt));
});

test('depth 2 stops at 1,000 nodes', async () => {
  const { nodes, total } = await api.get(`/titles/${tt(2)}/neighbourhood`, { depth: 2 });
  expect({ total, withCentre: nodes.length + 1 }).toEqual({ total: 2, withCentre: 1000 });
});

test('a cast of 300 comes in billing order to its end', async () => {
  const path = `/titles/${tt(CROWD)}/neighbourhood`;
  const { nodes } = await api.get(path, { limit: 200, cursor: (await api.get(path, { limit: 200 })).nextCursor });
  expect(nodes.map(({ id }) => id)).toEqual(range(CROWD + 200, 100).map(nm));
});

test('paths are counted exactly as far as JSON numbers go, and past that the reply says so', async () => {
  const across = (degrees) => api.get('/paths', { from: nm(CHAIN), to: nm(CHAIN + degrees), limit: 3 });
  expect(await across(52)).toMatchObject({ degrees: 52, count: 2 ** 52, countIsExact: true });
  const far = await across(200);
  expect(far).toMatchObject({ hops: 400, count: 2 ** 200, countIsExact: false });
  expect(far.paths.map((path) => path.length)).toEqual([401, 401, 401]);
});

test('distances go as deep as the graph does', async () => {
  expect((await api.get(`/people/${nm(CHAIN)}/distances`)).histogram).toEqual(Array(201).fill(1));
});

test('the largest id is found', async () => {
  expect((await api.get('/paths', { from: tt(LARGEST), to: nm(LARGEST) })).paths).toEqual([[tt(LARGEST), nm(LARGEST)]]);
});

test('a subgraph takes 5,000 ids and no more', async () => {
  const post = (ids) => api.request('/api/v1/subgraph', { method: 'POST', body: { ids } });
  const ids = [nm(BUSY), ...range(2, 4999).map(tt)];
  expect((await post(ids)).json().edges).toHaveLength(4999);
  expect((await post([...ids, tt(9000)])).json().detail).toBe('ids: must have at most 5000 items.');
});

test('the best-known titles come by votes', async () => {
  const expected = rowsOf('title')
    .map(({ votes }) => votes)
    .sort((a, b) => b - a);
  expect((await api.get('/titles', { limit: 200 })).results.map(({ votes }) => votes)).toEqual(expected.slice(0, 200));
});

test('the one query behind every reply reads each mart through its index, on one plan', () =>
  withClient(database.urls.api, async (client) => {
    await client.query(
      `prepare hydration as ${new RowReader(createMarts(client, await readPublishedBuild(client))).sql}`,
    );
    const keys = `'{${range(2, 2000)}}'`;
    const execute = `execute hydration (${keys}, ${keys}, ${keys}, ${keys})`;
    for (let run = 0; run < 6; run++) await client.query(execute);
    const plan = (await client.query(`explain ${execute}`)).rows.map((row) => row['QUERY PLAN']).join('\n');
    for (const mart of ['titles', 'people', 'credits'])
      expect(plan).toMatch(new RegExp(`Index Scan (using|on) ${mart}__`));
    expect(plan).not.toContain('Seq Scan');
    expect((await client.query('select custom_plans from pg_prepared_statements')).rows).toEqual([{ custom_plans: 5 }]);
  }));
