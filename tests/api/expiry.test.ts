import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { readTitles } from '../../api/match/read-titles.ts';
import { withMarts } from '../../lists/with-marts.ts';
import { query } from '../support/database.ts';
import { createWorkspace } from '../support/workspace.ts';
import { publish, serve } from './serve.ts';

const ROWS = { titles: [{ id: 1 }], people: [{ id: 1 }], credits: [{ title: 1, person: 1 }] };
const ENDS_AT = Date.UTC(2200, 0);

let workspace;
let api;
beforeAll(async () => {
  workspace = await createWorkspace();
  const column = (type) => ({ type, description: 'Theirs.' });
  const columns = { title_id: column('bigint'), plot: column('text'), ends_at: column('timestamptz') };
  const terms = { extends: 'titles', serve: true, expires: 'ends_at' };
  await workspace.write('moviesgraph.config.json', '{}');
  await workspace.write(
    'models/gold/plots.sql',
    `select 1::bigint as title_id, 'Lent' as plot, '2200-01-01 00:00Z'::timestamptz as ends_at`,
  );
  await workspace.write(
    'models/gold/plots.yaml',
    JSON.stringify({ description: 'Plots.', grain: 'one row per title', ...terms, columns }),
  );
  api = await serve((await publish(ROWS, workspace)).database);
});
afterEach(() => void vi.restoreAllMocks());

async function setClock(time) {
  vi.spyOn(Date, 'now').mockReturnValue(time);
  await api.refresh();
}

/** The requests whose replies hold the plot. */
async function findShowing() {
  const { name } = await api.get('/titles/tt0000001');
  const paths = ['/titles/tt0000001', '/titles?facets=true', `/search?q=${encodeURIComponent(name)}`, '/marts/plots'];
  const replies = await Promise.all(paths.map((path) => api.request(`/api/v1${path}`)));
  return paths.filter((_, at) => replies[at].body.includes('Lent'));
}

test('the column of expiry is no fact, and filters its mart as any other time does', async () => {
  expect((await api.get('/titles/tt0000001')).facts).toEqual({ plot: 'Lent' });
  const { results } = await api.get('/marts/plots');
  expect((await api.get('/marts/plots', { ends_at: results[0].ends_at })).results).toEqual(results);
});

test('nothing is shown of a model that has expired, even by a server that an upgrade has left behind', async () => {
  const shiftLayout = (by) => query(workspace.database.superuserUrl, `update imdb.build set layout = layout + ${by}`);
  for (const newerBy of [0, 1]) {
    await setClock(ENDS_AT - 1);
    expect(await findShowing()).toHaveLength(4);
    await shiftLayout(newerBy);
    await setClock(ENDS_AT);
    const showing = await findShowing();
    await shiftLayout(-newerBy);
    expect(showing).toEqual([]);
    expect((await api.request('/api/v1/titles?fact.plot=Lent')).statusCode).toBe(400);
  }
});

test("the lists' commands and the console, which read titles without a server, leave it out too", async () => {
  const readFacts = () =>
    withMarts(workspace.database.urls.api, async (marts) => (await readTitles(marts, [1]))(1).facts);
  expect(await readFacts()).toEqual({ plot: 'Lent' });
  await setClock(ENDS_AT);
  expect(await readFacts()).toEqual({});
});
