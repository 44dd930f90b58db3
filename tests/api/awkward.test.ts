import { beforeAll, expect, test } from 'vitest';
import { sharedCatalogue } from '../support/workspace.ts';
import { serve } from './serve.ts';

let api;
beforeAll(async () => {
  api = await serve((await sharedCatalogue('awkward')).database);
});

const pathsTo = (to, filters = {}) => api.get('/paths', { from: 'nm9100001', to, ...filters });

test.each([undefined, 'actor,actor,actress', ' Actor , ACTRESS,'])(
  'repeated credits do not multiply paths, with roles=%s',
  async (roles) => {
    const reply = await pathsTo('nm9100003', { roles });
    expect(reply).toMatchObject({ connected: true, hops: 2, degrees: 1, count: 2 });
    expect(reply.paths).toHaveLength(2);
  },
);

test('a longer route is found with all its paths', async () => {
  expect(await pathsTo('nm9100004')).toMatchObject({ hops: 6, degrees: 3, count: 2 });
});

test('a node is 0 hops from itself, by one path', async () => {
  expect(await pathsTo('nm9100001')).toMatchObject({
    hops: 0,
    degrees: 0,
    count: 1,
    paths: [['nm9100001']],
    edges: [],
  });
});

test('a person is one degree from their own title', async () => {
  expect(await pathsTo('tt9100001')).toMatchObject({ hops: 1, degrees: 1, paths: [['nm9100001', 'tt9100001']] });
});

test('no route is an answer, not an error', async () => {
  expect(await pathsTo('nm9100007')).toMatchObject({ connected: false, hops: null, count: 0, paths: [], edges: [] });
});

test('a person without credits is not found', async () => {
  const response = await api.request('/api/v1/paths?from=nm9100001&to=nm9100008');
  expect(response.json()).toMatchObject({ status: 404, detail: 'nm9100008 is not in the catalogue.' });
});

test("a person's rows on one title are one edge", async () => {
  const { edges } = await api.get('/titles/tt9100001/neighbourhood');
  expect(edges.filter(({ personId }) => personId === 'nm9100001')).toEqual([
    {
      titleId: 'tt9100001',
      personId: 'nm9100001',
      roles: ['actor', 'director'],
      characters: ['Ann "Red" Cole', 'Narrator', 'The Twin'],
      billing: 1,
    },
  ]);
});

test.each(['tt0000042', 'tt12345670', 'tt1234567'])('the id %s round-trips', async (id) => {
  expect(await api.get(`/titles/${id}`)).toMatchObject({ id, type: 'title' });
});

test('names stay plain text', async () => {
  const titles = await Promise.all(['tt9100019', 'tt9100020', 'tt9100021'].map((id) => api.get(`/titles/${id}`)));
  expect(titles.map(({ name }) => name)).toEqual(['=1+1', '<b>Bold</b>', 'null']);
});

test('meta counts the catalogue and names what is in it', async () => {
  expect(await api.get('/meta')).toMatchObject({
    source: 'folder',
    counts: { titles: 25, people: 6, credits: 10 },
    roles: ['actor', 'actress', 'director'],
    years: { to: 2115 },
    lists: false,
  });
});
