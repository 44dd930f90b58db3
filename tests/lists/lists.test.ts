import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Library } from '../../lists/library.ts';
import { withMarts } from '../../lists/with-marts.ts';
import { publish, serve } from '../api/serve.ts';
import { brief, CATALOGUE, DIARY } from './catalogue.ts';

const DIARY_ITEMS = [
  ['tt0000001', 10, '2024-06-01', true],
  ['tt0000002', 8, '2024-07-01', true],
  ['tt0000003', 3, '2024-03-01', true],
];

let workspace;
let api;
let imported;
const upload = (file, payload, more = {}) =>
  api.request('/api/v1/lists', {
    method: 'POST',
    query: { file, ...more },
    payload,
    headers: { 'content-type': 'text/csv' },
  });
const remove = (name) => api.request(`/api/v1/lists/${encodeURIComponent(name)}`, { method: 'DELETE' });
const put = (path, payload, more = {}) => api.request(`/api/v1${path}`, { method: 'PUT', payload, ...more });

beforeAll(async () => {
  workspace = await publish(CATALOGUE);
  const folder = join(workspace.dataDir, 'lists');
  api = await serve(workspace.database, { listsFolder: folder });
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

describe('settling rows', () => {
  const SHEET = 'Title,Year,Rating\nNight Ferry,1999,9\nStation,2010,7\nSmall Hours,2017,6\nStation,2010,\n';
  const ids = async () =>
    (await api.get('/lists/mine')).items.map(({ node, exact }) => `${node.id}${exact ? '' : '?'}`);
  const settle = async (part, title) => {
    const [row] = (await api.get(`/lists/mine/${part}`)).rows;
    return put('/lists/mine/choices', { row, title });
  };

  test('a choice and a refusal hold for rewatches, outlive imports and exports, can change, and go with the list', async () => {
    expect((await upload('mine.csv', SHEET)).json()).toMatchObject({
      unmatched: 1,
      inexactRows: [{ line: 4, node: { id: 'tt0000008' } }],
    });
    expect(await ids()).toEqual(['tt0000001', 'tt0000008?']);
    expect((await settle('unmatched', 'tt9999999')).json().detail).toBe('tt9999999 is not in the catalogue.');
    await settle('unmatched', 'tt0000004');
    expect((await settle('inexact', null)).json()).toMatchObject({ total: 2, unmatched: 1, inexact: 0, chosen: 1 });

    await upload('mine.csv', SHEET.replace('\n', '\nSalt & Iron,2004,\n'));
    expect(await ids()).toEqual(['tt0000003', 'tt0000001', 'tt0000004']);

    const exported = (await api.request('/api/v1/lists/mine/export')).body;
    await remove('mine');
    expect((await upload('mine.csv', exported)).json()).toMatchObject({ unmatched: 1, inexact: 0, chosen: 1 });
    expect(await ids()).toEqual(['tt0000003', 'tt0000001', 'tt0000004']);

    const { stdout } = await workspace.succeed(['list', 'settle', 'mine', '5', 'tt0000008']);
    expect(stdout).toContain('line 5: "Small Hours" (2017) is, by your choice,\n      tt0000008');
    expect(await ids()).toContain('tt0000008');

    await remove('mine');
    await upload('mine.csv', SHEET);
    expect(await ids()).toEqual(['tt0000001', 'tt0000008?']);
    await remove('mine');
  });

  test('suggestions leave out what an unsettled row may have seen, and quote the rating on the badge', async () => {
    await upload('mine.csv', 'Title,Year,Rating,Date\nSalt & Iron,2004,9,2030-01-01\nSmall Hours,1990,6,');
    await put('/marks/tt0000003', { seen: true, rating: 8 });
    const reasons = async () =>
      (await api.get('/lists/mine/suggestions')).results.map(({ node, reason }) => `${node.name}: ${reason}`);
    expect((await reasons()).join()).not.toMatch(/Small Hours|Station/);
    await settle('unmatched', null);
    expect(await reasons()).toContain('Small Hours: Directed by Di Lund, who directed Salt & Iron, which you rated 8.');
    await Promise.all([remove('mine'), remove('My marks')]);
  });

  test('an episode is out of scope, and is offered no film', async () => {
    const report = (
      await upload('ep.csv', 'Const,Title,Title Type,Year\ntt0000010,Night Ferry,TV Episode,1999')
    ).json();
    expect(report.notes).toContain('TV episodes are out of scope, so their rows stay unmatched.');
    expect(report.unmatchedRows).toMatchObject([{ verdict: 'is out of scope (TV episode)', candidates: [] }]);
    await remove('ep');
  });

  test('a list is matched once, however many ask at once, and again after a failure', async () => {
    await withMarts(workspace.database.urls.api, async (marts) => {
      const library = new Library(join(workspace.dataDir, 'lists'));
      const down = { ...marts, query: () => Promise.reject(new Error('down')) };
      await expect(library.open(down, 'diary')).rejects.toThrow('down');
      const opened = await Promise.all(Array.from({ length: 8 }, () => library.open(marts, 'diary')));
      expect(new Set([...opened, await library.open(down, 'diary')]).size).toBe(1);
    });
  });
});

test('marks can be read again after a Node that knows only English has dated them', async () => {
  const english = vi.spyOn(Date.prototype, 'toLocaleDateString').mockReturnValue('1/2/2027');
  onTestFinished(() => english.mockRestore());
  await put('/marks/tt0000004', { seen: true });
  const { rows } = await new Library(join(workspace.dataDir, 'lists')).store.get('My marks');
  expect(rows[0].date).toMatch(/^\d{4}-\d\d-\d\d$/);
  await remove('My marks');
});

test('marks made at once are all kept, as a list like any other, which goes with the last of them', async () => {
  const marks = { tt0000004: { seen: true }, tt0000005: { seen: false }, tt0000001: { seen: false, rating: 2 } };
  await Promise.all(Object.entries(marks).map(([id, mark]) => put(`/marks/${id}`, mark)));
  const { items } = await api.get('/lists/My marks', { sort: 'rating' });
  expect(items.map(({ node, rating, seen }) => `${node.id} ${rating} ${seen}`).sort()).toEqual([
    'tt0000001 2 true',
    'tt0000004 null true',
    'tt0000005 null false',
  ]);
  expect(await api.get('/marks/tt0000001')).toMatchObject({
    own: { rating: 2 },
    others: [{ list: 'diary', rating: 10 }],
  });
  expect((await put('/marks/tt9999999', { seen: true })).statusCode).toBe(404);

  await Promise.all(Object.keys(marks).map((id) => api.request(`/api/v1/marks/${id}`, { method: 'DELETE' })));
  expect((await api.request('/api/v1/lists/My marks')).statusCode).toBe(404);
  expect((await api.get('/marks')).marks).toContainEqual({ id: 'tt0000001', seen: true, rating: 10 });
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
    expect((await api.request(`/api/v1${path}/export`)).body).toContain('tt0000001');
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
    '/marks/tt0000001',
    '/lists',
    ...['', '/unmatched', '/inexact', '/export', '/graph', '/people', '/suggestions'].map(
      (part) => `/lists/diary${part}`,
    ),
  ];

  test.each([
    ['another machine', { remoteAddress: '192.0.2.1' }],
    ['a proxy', { headers: { 'x-forwarded-for': '127.0.0.1' } }],
    ['another host name', { headers: { host: 'localhost.example' } }],
    ['a page on another port', { headers: { origin: 'http://localhost:8080' } }],
    ['another site', { headers: { 'sec-fetch-site': 'cross-site' } }],
  ])('%s gets nothing', async (_, from) => {
    const replies = await Promise.all([
      ...PATHS.map((path) => api.request(`/api/v1${path}`, from)),
      ...PATHS.map((path) => api.request(`/api/v1${path}`, { method: 'OPTIONS', ...from })),
      api.request('/api/v1/lists/diary', { method: 'DELETE', ...from }),
      api.request('/api/v1/lists?file=a.csv', { method: 'POST', payload: 'tt0000001', ...from }),
      api.request('/api/v1/marks/tt0000001', { method: 'DELETE', ...from }),
      put('/marks/tt0000001', { seen: true }, from),
      put('/lists/diary/choices', {}, from),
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
      expect((await fetch(`${url}/api/v1/marks/tt0000001`, { method: 'PUT' })).status).toBe(404);
    } finally {
      await server.stop();
    }
  });
});
