import { join } from 'node:path';
import Fastify from 'fastify';
import { beforeAll, describe, expect, test } from 'vitest';
import { uploadRoutes } from '../../lists/upload-routes.ts';
import { publish, serve } from '../api/serve.ts';
import { brief, CATALOGUE, DIARY } from './catalogue.ts';

const DIARY_ITEMS = [
  ['tt0000001', 10, '2024-06-01', true],
  ['tt0000002', 8, '2024-07-01', true],
  ['tt0000003', 3, '2024-03-01', true],
];

let workspace;
let api;
let uploads;
let imported;
const upload = (file, payload, more = {}) =>
  uploads.inject({
    method: 'POST',
    url: '/lists',
    query: { file, ...more },
    payload,
    headers: { 'content-type': 'text/csv' },
  });
const remove = (name) => uploads.inject({ method: 'DELETE', url: `/lists/${encodeURIComponent(name)}` });

beforeAll(async () => {
  workspace = await publish(CATALOGUE);
  const folder = join(workspace.dataDir, 'lists');
  api = await serve(workspace.database, { listsFolder: folder });
  uploads = Fastify().register(uploadRoutes({ folder, databaseUrl: workspace.database.urls.api }));
  imported = await workspace.run(['list', 'import', await workspace.write('diary.csv', DIARY)]);
});

describe('the commands', () => {
  test('an import names its unmatched rows with their candidates, and succeeds', () => {
    expect(imported.code).toBe(0);
    expect(imported.stdout).toContain('from 7 rows of a Letterboxd diary: 3 titles matched (3 seen), 2 unmatched.');
    expect(imported.stdout).toContain(`
  line 7: "Station" (2010) may be any of
      tt0000005 "Station" (2010) movie
      tt0000004 "Station" (2010) movie
  line 8: "The Long Thow" (2015) matches no title, but may be
      tt0000007 "The Long Thaw" (2015) movie
`);
  });

  test('a failed import leaves the list as it was', async () => {
    const broken = await workspace.write('new/diary.csv', DIARY.replace(',1.5,', ',good,'));
    expect(await workspace.run(['list', 'import', broken])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Line 6'),
    });
    expect(brief(await api.get('/lists/diary'))).toEqual(DIARY_ITEMS);
  });

  test('an export imports to the same list, which can be removed', async () => {
    const { stdout } = await workspace.succeed(['list', 'export', 'diary']);
    const copy = await workspace.succeed(['list', 'import', await workspace.write('copy.csv', stdout), '--json']);
    expect(JSON.parse(copy.stdout)).toMatchObject({ name: 'copy', total: 3, unmatched: 2 });
    expect(await api.get('/lists/copy')).toEqual(await api.get('/lists/diary'));

    await workspace.succeed(['list', 'remove', 'copy']);
    expect((await api.request('/api/v1/lists/copy')).statusCode).toBe(404);
  });
});

describe('reading a list', () => {
  test('rewatches under any spelling are one item, with the latest date and the latest rating given', async () => {
    const list = await api.get('/lists/diary');
    expect(brief(list)).toEqual(DIARY_ITEMS);
    expect(list).toMatchObject({ total: 3, unmatched: 2, nextCursor: null });
  });

  test('an id that the catalogue lacks never falls back on a namesake', async () => {
    const report = (
      await upload('ids.csv', 'Const,Title,Year\ntt0000010,Night Ferry,1999\ntt0000004,Wrong,1950')
    ).json();
    expect(report.unmatchedRows).toMatchObject([{ id: 'tt0000010', candidates: [{ id: 'tt0000001' }] }]);
    expect(brief(await api.get('/lists/ids'))).toEqual([['tt0000004', null, null, false]]);
    await remove('ids');
  });

  test('rewatches that are 20,000 rows apart are still one item', async () => {
    const filler = 'tt0000002,,\n'.repeat(20_000);
    await upload('long.csv', `id,rating,date\ntt0000001,,2024-02-01\n${filler}tt0000001,9,2024-01-01`);
    expect(brief(await api.get('/lists/long'))).toEqual([
      ['tt0000001', 9, '2024-02-01', true],
      ['tt0000002', null, null, false],
    ]);
    await remove('long');
  });

  test('pages follow the sort, and a cursor does not outlive an import', async () => {
    const first = await api.get('/lists/diary', { sort: 'date', limit: 2 });
    const query = { sort: 'date', cursor: first.nextCursor };
    const all = [...brief(first), ...brief(await api.get('/lists/diary', query))];
    expect(all.map(([id]) => id)).toEqual(['tt0000002', 'tt0000001', 'tt0000003']);
    await upload('diary.csv', DIARY);
    expect((await api.request('/api/v1/lists/diary', { query })).statusCode).toBe(409);
  });

  test('its graph holds its titles, and only the people whom they share', async () => {
    const { nodes, edges, omitted } = await api.get('/lists/diary/graph');
    expect(nodes.map(({ name }) => name)).toEqual(['Night Ferry', 'Cœur d’été', 'Salt & Iron', 'Bo Ode', 'Ada Vale']);
    expect([edges.length, omitted]).toEqual([5, 0]);
    expect(await api.get('/lists/diary/graph', { limit: 1 })).toMatchObject({
      nodes: [{ id: 'tt0000001' }],
      omitted: 2,
    });
  });

  test('people are counted once a title, by role', async () => {
    const { actors, directors } = await api.get('/lists/diary/people');
    const counts = (people) => people.map(({ node, seen, meanRating }) => `${node.name} ${seen} ${meanRating}`);
    expect(counts(actors)).toEqual(['Bo Ode 3 7', 'Cy Marsh 1 10']);
    expect(counts(directors)).toEqual(['Ada Vale 2 9', 'Di Lund 1 3']);
  });

  test('suggestions come from favourites, are released, and were seen on no list', async () => {
    const reasons = async () =>
      (await api.get('/lists/diary/suggestions')).results.map(({ node, reason }) => [node.name, reason]);
    const smallHours = ['Small Hours', 'With Cy Marsh, who is in Night Ferry, which you rated 10.'];
    await upload('watchlist.csv', 'id\ntt0000007');
    expect(await reasons()).toEqual([
      [
        'The Long Thaw',
        'Directed by Ada Vale, who directed Night Ferry, which you rated 10. Shares 1 more person with your favourites.',
      ],
      smallHours,
    ]);
    expect((await api.get('/marks')).marks).toContainEqual({ id: 'tt0000007', seen: false, rating: null });

    await upload('more.csv', 'id,rating\ntt0000007,6');
    expect(await reasons()).toEqual([smallHours]);
    expect((await api.get('/marks')).marks).toContainEqual({ id: 'tt0000007', seen: true, rating: 6 });
  });
});

test('a browser that has cached the meta of a server without lists learns that this one has them', async () => {
  const { etag } = (await (await serve(workspace.database)).request('/api/v1/meta')).headers;
  const reply = await api.request('/api/v1/meta', { headers: { 'if-none-match': etag } });
  expect([reply.statusCode, reply.json().lists]).toEqual([200, true]);
});

describe('an upload', () => {
  test('that cannot be read gives its cause', async () => {
    const refused = await upload('years.csv', 'Title,Year\nSalt,soon');
    expect([refused.statusCode, refused.json().detail]).toEqual([422, expect.stringContaining('Line 2 has "soon"')]);
  });

  test('counts all its unmatched rows, and describes the first 200', async () => {
    const ids = Array.from({ length: 250 }, (_, at) => `tt${9_000_000 + at}`);
    const { unmatched, unmatchedRows } = (await upload('lost.csv', `id\n${ids.join('\n')}`)).json();
    expect([unmatched, unmatchedRows.map(({ id }) => id)]).toEqual([250, ids.slice(0, 200)]);
    await remove('lost');
  });

  test('that is ambiguous says which choice settles it, and names no flag', async () => {
    const asked = await upload('stars.csv', 'id,rating\ntt0000001,4');
    expect([asked.statusCode, asked.json().option]).toEqual([422, 'scale']);
    expect(asked.json().detail).not.toContain('--');
    await upload('stars.csv', 'id,rating\ntt0000001,4', { scale: '5' });
    expect(brief(await api.get('/lists/stars'))).toEqual([['tt0000001', 8, null, true]]);
  });

  test('may have any name, and be read, exported and removed by it', async () => {
    const name = '../100% é?#/'.padEnd(100, '川');
    const path = `/lists/${encodeURIComponent(name)}`;
    await upload('a.csv', 'id\ntt0000001', { name });
    expect((await api.get(path)).total).toBe(1);
    expect((await uploads.inject(`${path}/export`)).body).toContain('tt0000001');
    expect((await remove(name)).statusCode).toBe(204);
  });

  test('past 50 MB is refused', async () => {
    const refused = await upload('big.csv', Buffer.alloc(50_000_001));
    expect([refused.statusCode, refused.json().detail]).toEqual([413, expect.stringContaining('50 MB')]);
  });
});

describe('privacy', () => {
  const PATHS = [
    '/marks',
    '/lists',
    ...['', '/unmatched', '/graph', '/people', '/suggestions'].map((part) => `/lists/diary${part}`),
  ];

  test.each([
    ['another machine', { remoteAddress: '192.0.2.1' }],
    ['a proxy', { headers: { 'x-forwarded-for': '127.0.0.1' } }],
    ['another host name', { headers: { host: 'localhost.example' } }],
    ['a page on another port', { headers: { origin: 'http://localhost:8080' } }],
  ])('%s gets nothing', async (_, from) => {
    const replies = await Promise.all([
      ...PATHS.map((path) => api.request(`/api/v1${path}`, from)),
      ...PATHS.map((path) => api.request(`/api/v1${path}`, { method: 'OPTIONS', ...from })),
      uploads.inject({ url: '/lists/diary/export', ...from }),
      uploads.inject({ url: '/lists/diary', method: 'DELETE', ...from }),
    ]);
    expect(replies.map(({ statusCode }) => statusCode)).toEqual(replies.map(() => 403));
  });

  test('no reply may be cached or read by another site', async () => {
    for (const path of PATHS) {
      const { statusCode, headers } = await api.request(`/api/v1${path}`, {
        headers: { origin: 'http://localhost:80' },
      });
      expect([statusCode, headers['cache-control']]).toEqual([200, 'private, no-store']);
      expect(Object.keys(headers).filter((name) => /^(etag|access-control)/.test(name))).toEqual([]);
    }
  });

  test('serve has no lists, even beside their folder', async () => {
    const server = workspace.spawn(['serve', '--port', '0'], { API_DATABASE_URL: workspace.database.urls.api });
    try {
      const [url] = await server.waitFor(/http:\/\/127\.0\.0\.1:\d+/);
      expect((await fetch(`${url}/api/v1/lists/diary`)).status).toBe(404);
    } finally {
      await server.stop();
    }
  });
});
