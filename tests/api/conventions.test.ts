import { mkdir, writeFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { Registry } from 'prom-client';
import { beforeAll, describe, expect, test } from 'vitest';
import { createFolder, sharedCatalogue } from '../support/workspace.ts';
import { serve } from './serve.ts';

const MATRIX = '/api/v1/titles/tt0133093';
const KEANU = '/api/v1/people/nm0000206';
const PATHS = '/api/v1/paths?from=nm0000102&to=nm0000206';
const PAGE = '<!doctype html><title>Explorer</title>';
const SCRIPT = 'console.log("explorer");\n'.repeat(200);

let logged = '';
const metrics = new Registry();
let api;
let address;
beforeAll(async () => {
  const explorerFolder = await createFolder();
  await mkdir(`${explorerFolder}/assets`);
  await writeFile(`${explorerFolder}/index.html`, PAGE);
  await writeFile(`${explorerFolder}/assets/main-1a2b3c.js`, SCRIPT);
  const log = { level: 'info', stream: { write: (lines) => (logged += lines) } };
  const { database } = await sharedCatalogue('demo');
  api = await serve(database, { explorerFolder, log, metrics, rateLimit: 2, trustProxy: '192.0.2.1' });
  address = await api.listen();
});

describe('errors', () => {
  test.each([
    ['/api/v1/titles/nm0000206', 'id', 'IMDb id of a title'],
    ['/api/v1/titles/tt133093', 'id', 'such as tt0133093'],
    [`/api/v1/titles/${'t'.repeat(300)}`, 'id', 'IMDb id'],
    [`${MATRIX}?limit=1`, 'limit', 'takes no parameters'],
    [`${KEANU}/neighbourhood?role=actor`, 'role', 'use limit, cursor, sort, order, depth, roles, kinds'],
    [`${KEANU}/neighbourhood?limit=201`, 'limit', 'at most 200'],
    [`${KEANU}/neighbourhood?limit=0`, 'limit', 'at least 1'],
    [`${KEANU}/neighbourhood?limit=1.5`, 'limit', 'whole number'],
    [`${KEANU}/neighbourhood?limit=0x10`, 'limit', 'number'],
    [`${KEANU}/neighbourhood?sort=name`, 'sort', 'votes, rating, year, billing'],
    [`${KEANU}/neighbourhood?cursor=nonsense`, 'cursor', 'nextCursor'],
    [`${KEANU}/collaborators?roles=actor,star`, 'roles', '"star" is not one of actor, actress'],
    [`${KEANU}/distances?kinds=film`, 'kinds', 'movie, short'],
    [`${KEANU}/distances?yearFrom=2000&yearTo=1990`, 'yearFrom', 'after yearTo'],
    [`${MATRIX}/related?genres=%00`, 'genres', 'Sci-Fi'],
    ['/api/v1/paths?from=nm0000102', 'to', 'is required'],
    [`${PATHS}&avoid=Keanu`, 'avoid', 'not an IMDb id'],
    [`${PATHS}&avoid=nm0000206`, 'avoid', 'an end of the path'],
  ])('%s names the wrong field', async (url, field, message) => {
    const response = await api.request(url);
    expect(response.headers['content-type']).toMatch(/^application\/problem\+json/);
    expect(response.json()).toMatchObject({
      status: 400,
      errors: [{ field, message: expect.stringContaining(message) }],
    });
  });

  const post = (body, type = 'application/json') => ({ method: 'POST', body, headers: { 'content-type': type } });
  test.each([
    [404, '/api/v1/titles/tt0000000', {}],
    [404, '/api/v1/films', { headers: { accept: 'text/html' } }],
    [404, '/api/v1/lists', {}],
    [404, '/metrics', {}],
    [404, MATRIX, { method: 'DELETE' }],
    [400, '/api/v1/titles/%E0%A4%A', {}],
    [400, '/api/v1/subgraph', post('{"ids":')],
    [413, '/api/v1/subgraph', post(' '.repeat(300_000))],
    [415, '/api/v1/subgraph', post('ids=tt0133093', 'text/plain')],
    [431, `${MATRIX}?q=${'a'.repeat(20_000)}`, {}],
  ])('a %i is a problem that no cache keeps', async (status, url, options) => {
    const response = await fetch(address + url, options);
    expect(response.headers.get('content-type')).toMatch(/^application\/problem\+json/);
    expect(response.headers.get('etag')).toBeNull();
    expect([response.status, await response.json()]).toMatchObject([status, { status, detail: expect.any(String) }]);
  });

  test('a cursor is refused for another order', async () => {
    const { nextCursor } = await api.get('/people/nm0000206/neighbourhood', { limit: 1 });
    expect((await api.request(`${KEANU}/neighbourhood?sort=year&cursor=${nextCursor}`)).statusCode).toBe(400);
  });
});

test.each(['genres=+sci-fi+,+ACTION&sort=&limit=', 'genres=Sci+Fi&genres=action'])(
  '%s is read as meant',
  async (query) => {
    const expected = await api.get('/people/nm0000206/neighbourhood', { genres: 'Action,Sci-Fi' });
    expect((await api.request(`${KEANU}/neighbourhood?${query}`)).json()).toEqual(expected);
  },
);

test.each(['GET', 'HEAD'])('a %s with the ETag of the build gets a 304', async (method) => {
  const { etag } = (await api.request(PATHS)).headers;
  const again = await api.request(PATHS, { method, headers: { 'if-none-match': `"other", ${etag}` } });
  expect(again).toMatchObject({ statusCode: 304, body: '', headers: { etag } });
  expect((await api.request(PATHS, { method, headers: { 'if-none-match': '"other"' } })).statusCode).toBe(200);
});

test('only what exists is unmodified, whatever tag is held', async () => {
  const statusOf = async (url, tag) => (await api.request(url, { headers: { 'if-none-match': tag } })).statusCode;
  const { etag } = (await api.request(MATRIX)).headers;
  expect(await statusOf(MATRIX, '*')).toBe(304);
  for (const tag of [etag, '*']) expect(await statusOf('/api/v1/titles/tt9999999', tag)).toBe(404);
});

test('a plain reply and a 304 vary by encoding, as a compressed one does', async () => {
  const { headers } = await api.request(MATRIX);
  const again = await api.request(MATRIX, { headers: { 'if-none-match': headers.etag } });
  expect([headers.vary, again.headers.vary]).toEqual(['accept-encoding', 'accept-encoding']);
});

test.each([
  ['gzip', gunzipSync],
  ['br', brotliDecompressSync],
])('replies are compressed with %s', async (encoding, decompress) => {
  for (const url of [PATHS, '/assets/main-1a2b3c.js']) {
    const response = await api.request(url, { headers: { 'accept-encoding': encoding } });
    expect(response.headers.vary).toMatch(/accept-encoding/i);
    expect(decompress(response.rawPayload).toString()).toBe((await api.request(url)).body);
  }
});

test('any site may read the catalogue', async () => {
  const headers = { origin: 'https://example.org', 'access-control-request-method': 'POST' };
  const allowed = { 'access-control-allow-origin': '*' };
  expect((await api.request(MATRIX, { headers })).headers).toMatchObject(allowed);
  expect(await api.request('/api/v1/subgraph', { method: 'OPTIONS', headers })).toMatchObject({
    statusCode: 204,
    headers: allowed,
  });
});

test.each(['/', '/docs', MATRIX, '/nowhere'])('%s allows no inline script and no other host', async (url) => {
  const { headers } = await api.request(url);
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/);
  expect(headers['x-content-type-options']).toBe('nosniff');
});

describe('the explorer', () => {
  test.each(['/', '/title/tt0133093', '/person/nm0000206', '/connect/nm0000102/nm0000206', '/scene'])(
    'is served at %s',
    async (url) => {
      expect(await api.request(url)).toMatchObject({
        statusCode: 200,
        body: PAGE,
        headers: { 'cache-control': 'no-cache' },
      });
    },
  );

  test("says itself that a browser's address is unknown", async () => {
    expect(await api.request('/nowhere', { headers: { accept: 'text/html' } })).toMatchObject({
      statusCode: 404,
      body: PAGE,
    });
  });

  test('has its hashed files cached for good', async () => {
    expect((await api.request('/assets/main-1a2b3c.js')).headers['cache-control']).toContain('immutable');
  });
});

describe('the rate limit', () => {
  async function statuses(remoteAddress, forwardedFor = () => undefined, url = MATRIX) {
    const seen = [];
    for (const turn of [1, 2, 3]) {
      const headers = forwardedFor(turn) ? { 'x-forwarded-for': forwardedFor(turn) } : {};
      seen.push((await api.request(url, { remoteAddress, headers })).statusCode);
    }
    return seen;
  }

  test('spares direct loopback requests and health checks', async () => {
    expect(await statuses('127.0.0.1')).toEqual([200, 200, 200]);
    expect(await statuses('192.0.2.9', undefined, '/readyz')).toEqual([200, 200, 200]);
  });

  test('says when to come back, in a reply that another site can read', async () => {
    expect(await statuses('192.0.2.2')).toEqual([200, 200, 429]);
    const response = await api.request(MATRIX, { remoteAddress: '192.0.2.2' });
    expect(response.json()).toMatchObject({ status: 429, code: 'rate-limited' });
    expect(response.headers['access-control-allow-origin']).toBe('*');
    expect(Number(response.headers['retry-after'])).toBeGreaterThan(0);
  });

  test('believes forwarded addresses only from the configured proxy', async () => {
    expect(await statuses('192.0.2.1', (turn) => `198.51.100.${turn}`)).toEqual([200, 200, 200]);
    expect(await statuses('127.0.0.1', (turn) => `203.0.113.${turn}`)).toEqual([200, 200, 429]);
  });

  test.each([
    (port) => `198.51.100.77:${port}`,
    (port) => `[2001:db8::1]:${port}`,
    (port) => `198.51.100.78:${port}, 192.0.2.1:${port}`,
  ])('counts a forwarded address once, whatever its port (%#)', async (forwardedFor) => {
    expect(await statuses('192.0.2.1', forwardedFor)).toEqual([200, 200, 429]);
  });
});

test("a request is logged once, under its reply's id", async () => {
  const requestId = (await api.request(MATRIX)).headers['x-request-id'];
  await setImmediate();
  const lines = logged
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.filter((line) => line.requestId === requestId)).toMatchObject([
    { method: 'GET', url: MATRIX, status: 200 },
  ]);
});

test('metrics cover requests by route, the pool and the age of the build', async () => {
  await api.request(MATRIX);
  const text = await metrics.metrics();
  expect(text).toMatch(/_seconds_count\{method="GET",route="\/api\/v1\/titles\/:id",status="200"\} [1-9]/);
  expect(text).toMatch(/^moviesgraph_pool_connections [1-9]/m);
  expect(text).toMatch(/^moviesgraph_served_build_age_seconds \d/m);
});
