import { appendFile, cp } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { createWorkspace, sharedCatalogue } from '../support/workspace.ts';
import { serve } from './serve.ts';

const THRONES = '/titles/tt0944947/episodes';

test('without the setting, the endpoint says how to turn it on', async () => {
  const api = await serve((await sharedCatalogue('demo')).database);
  expect((await api.request(`/api/v1${THRONES}`)).json()).toMatchObject({
    status: 404,
    code: 'episodes-off',
    detail: expect.stringContaining('"episodes": true'),
  });
  expect((await api.get('/meta')).episodes).toBe(false);
});

test('with the setting, episodes are paged in order, are not nodes, and go when it is turned off', async () => {
  const workspace = await createWorkspace();
  await cp('pipeline/demo', `${workspace.folder}/dumps`, { recursive: true });
  await appendFile(`${workspace.folder}/dumps/title.ratings.tsv`, 'tt1480055\t6.5\t12\n');
  await workspace.write('moviesgraph.config.json', '{ "episodes": true }');
  await workspace.succeed(['build', '--source', 'dumps']);
  const api = await serve(workspace.database);

  const pages = await api.pages(THRONES, { limit: 8 });
  const episodes = pages.flatMap(({ results }) => results);
  expect(pages.map(({ total }) => total)).toEqual([20, 20, 20]);
  expect(episodes.map(({ season, episode }) => 10 * (season - 1) + episode)).toEqual(episodes.map((_, at) => at + 1));
  expect(episodes[0]).toEqual({
    id: 'tt1480055',
    season: 1,
    episode: 1,
    name: 'Winter Is Coming',
    year: 2011,
    rating: 6.5,
    votes: 12,
  });
  expect(await api.get('/titles/tt0133093/episodes')).toEqual({ results: [], total: 0, nextCursor: null });
  await expect(api.get('/titles/tt1480055')).rejects.toThrow('not-found');
  expect(await api.get('/meta')).toMatchObject({ episodes: true, rated: false });

  await workspace.write('moviesgraph.config.json', '{}');
  await workspace.succeed(['build']);
  await api.refresh();
  await expect(api.get(THRONES)).rejects.toThrow('episodes-off');
  await workspace.succeed(['rollback']);
  await api.refresh();
  expect((await api.get(THRONES)).total).toBe(20);
});
