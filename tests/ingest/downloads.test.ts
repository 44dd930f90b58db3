import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { withClient } from '../../db/connections.ts';
import { readLoadRecords } from '../../pipeline/ingest/load-records.ts';
import { parseOrigin } from '../../pipeline/ingest/origin.ts';
import { snapshotOf } from '../../pipeline/ingest/snapshot.ts';
import { faults, startMirror } from '../support/mirror.ts';
import { startProxy } from '../support/proxy.ts';
import { films, scanned, useSite } from './site.ts';

const FILE = 'title.basics.tsv.gz';
const basics = (count) => gzipSync(films(count)['title.basics.tsv']);

const site = useSite();
let mirror;
beforeEach(async () => {
  mirror = await startMirror(films(100));
});
afterEach(() => mirror.close());

const ingest = (options?) => site.ingest(mirror.url, { only: /title\.basics|keep/, ...options });
const failure = (options?) =>
  ingest(options).then(
    () => expect.unreachable(),
    (error) => error,
  );
const lastRequest = () => mirror.requests.findLast(({ name }) => name === FILE);
const storeFolder = () => join(site.dataDir, 'files', 'title.basics');
const storedFiles = async () => (await readdir(storeFolder())).filter((name) => name.endsWith('.gz'));

test('a run in which nothing changed downloads no body and scans nothing', async () => {
  await site.ingest(mirror.url);
  const results = await site.ingest(mirror.url);
  expect(mirror.requests.map(({ status }) => status)).toEqual([200, 200, 200, 200, 304, 304, 304, 304]);
  expect(Object.values(results).filter(({ changed }) => changed)).toEqual([]);
  expect(snapshotOf(await withClient(site.database.url, readLoadRecords))).toEqual({
    source: 'mirror',
    snapshotDate: '2024-03-31',
  });
});

test('the downloads in the data folder fill a new database without the server', async () => {
  await site.ingest(mirror.url, { publish: false });
  await site.forgetLoads();
  await site.ingest(join(site.dataDir, 'files'));
  expect(await site.staged('name_basics')).toHaveLength(100);
});

test('a server without ETags is asked by date, and resumed by date', async () => {
  mirror.put(FILE, basics(100), { withEtag: false });
  mirror.failNext(FILE, faults.reset);
  await failure();
  await ingest();
  await ingest();
  expect(mirror.requests.map(({ status }) => status)).toEqual(['fault', 206, 304]);
});

test.each([
  ['deleted', (path) => rm(path)],
  ['damaged', (path) => writeFile(path, 'oops')],
])('a download that has been %s is fetched again', async (_, spoil) => {
  await ingest();
  await spoil(join(storeFolder(), (await storedFiles())[0]));
  await site.forgetLoads();
  await ingest();
  expect(lastRequest().status).toBe(200);
  expect(await site.staged('title_basics')).toHaveLength(100);
});

describe('a broken download', () => {
  test.each([
    ['reset', faults.reset, /^title\.basics: the download from http.* failed/],
    ['stall', faults.stall, /^title\.basics: the download from http.* stalled/],
  ])('is worth retrying after a %s, and goes on from where it was', async (_, fault, message) => {
    mirror.failNext(FILE, fault);
    expect(await failure({ stallMs: 500 })).toMatchObject({
      message: expect.stringMatching(message),
      details: { transient: true },
    });
    await ingest();
    expect(lastRequest()).toMatchObject({ status: 206, headers: { range: `bytes=${basics(100).length >> 1}-` } });
    expect(await site.staged('title_basics')).toHaveLength(100);
  });

  test('includes one that trickles', async () => {
    mirror.failNext(FILE, faults.trickle);
    expect((await failure({ stallMs: 300 })).message).toMatch(/stalled/);
  });

  const ignoreIfRange = (response, { headers, body }) => {
    const start = basics(100).length >> 1;
    const range = { 'content-range': `bytes ${start}-${body.length - 1}/${body.length}` };
    response.writeHead(206, { etag: headers.etag, ...range }).end(body.subarray(start));
  };
  test.each([
    ['a server that checks If-Range', []],
    ['a server that ignores If-Range', [ignoreIfRange]],
    ['a server that refuses the range', [faults.status(416)]],
  ])('is never joined to a newer version by %s', async (_, nextFaults) => {
    mirror.failNext(FILE, faults.reset, ...nextFaults);
    await failure();
    mirror.put(FILE, basics(150));
    await ingest();
    expect(await site.staged('title_basics')).toHaveLength(150);
  });
});

test.each([
  [404, {}, { transient: false }],
  [403, {}, { transient: false }],
  [500, {}, { transient: true }],
  [429, { 'retry-after': '7' }, { transient: true, retryAfterMs: 7000 }],
  [503, { 'retry-after': 'Fri, 01 Jan 2100 00:00:00 GMT' }, { transient: true, retryAfterMs: expect.any(Number) }],
])('status %i with %j says whether and when to try again', async (status, headers, details) => {
  mirror.failNext(FILE, faults.status(status, headers));
  const { message, details: found } = await failure();
  expect(message).toContain(`title.basics: ${mirror.url}${FILE} answered ${status}`);
  expect(found).toEqual(details);
});

describe('a refused file', () => {
  test.each([
    ['cut', basics(100).subarray(0, 300)],
    ['shrunk', basics(10)],
  ])('that is %s fails each run, and the last good one stays', async (_, body) => {
    await ingest();
    const [good] = await storedFiles();
    mirror.put(FILE, body);
    expect((await failure()).message).toBe((await failure()).message);
    expect(await storedFiles()).toContain(good);
    mirror.put(FILE, basics(100));
    expect(scanned(await ingest())).toEqual([]);
    expect(await storedFiles()).toEqual([good]);
  });

  test('is downloaded again although its ETag is that of the good one', async () => {
    mirror.failNext(FILE, faults.body('<html>Log in to use this network</html>'));
    expect((await failure()).message).toMatch(/error page/);
    expect(scanned(await ingest())).toEqual(['title.basics']);
  });
});

test('a new file replaces the last good one only once it is published', async () => {
  await ingest();
  mirror.put(FILE, basics(101));
  await ingest({ publish: false });
  expect(await storedFiles()).toHaveLength(2);
  await ingest();
  expect(lastRequest().status).toBe(304);
  expect(await storedFiles()).toHaveLength(1);
});

test("a URL's login and query reach the server, and no message", async () => {
  const url = `${mirror.url.replace('//', '//ann:p%40ss@')}dumps?token=hush`;
  mirror.failNext(FILE, faults.status(401), faults.reset);
  const attempt = () => site.ingest(url, { only: /title\.basics/ }).catch(({ message }) => message);
  expect(JSON.stringify([await attempt(), await attempt(), await attempt(), site.logs])).not.toMatch(
    /p%40ss|p@ss|hush/,
  );
  expect(lastRequest()).toMatchObject({
    url: `/dumps/${FILE}?token=hush`,
    headers: { authorization: `Basic ${btoa('ann:p@ss')}` },
  });
});

test.each([
  ['json', '{"results":[{"id":1}],"next":"/?page=2"}', {}, /by next; .* paging: \{next: next\}/],
  ['json', '{"results":[{"id":1}],"meta":{"total":2}}', {}, /by meta.total/],
  ['jsonl', '{"results":[{"id":1}],"has_more":true}', {}, /by has_more/],
  ['csv', 'id\n1', { link: '</?page=2>; rel="next"' }, /by its Link header/],
])('a %s reply such as %s is not loaded as if it were whole', async (format, body, headers, message) => {
  const columns = [{ name: 'id', type: 'integer' }];
  await site.write('sources/own.yaml', JSON.stringify({ location: `${mirror.url}own`, format, columns }));
  mirror.failNext('own', (response) => response.writeHead(200, headers).end(body));
  expect((await failure({ only: /own/ })).message).toMatch(message);
});

test("IMDb's licence is shown once, before the first download", async () => {
  const imdb = { ...parseOrigin('imdb'), location: mirror.url };
  mirror.failNext('name.basics.tsv.gz', faults.status(500));
  await site.ingest(imdb, { only: /fetch/ }).catch(() => {});
  expect(site.logs).toEqual([expect.stringMatching(/^warn: .*personal and non-commercial/)]);
  await site.ingest(imdb, { only: /fetch/ });
  site.logs.length = 0;
  await site.ingest(imdb, { only: /fetch/ });
  expect(site.logs).toEqual([]);
});

describe('behind a proxy', () => {
  let proxy;
  let proxyUrl;
  beforeEach(async () => {
    proxy = await startProxy('ann:p@ss');
    proxyUrl = `http://ann:p%40ss@${proxy.host}`;
    vi.stubEnv('no_proxy', undefined);
    vi.stubEnv('NO_PROXY', undefined);
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    return proxy.close();
  });
  const failureFrom = (url) => site.ingest(url, { only: /fetch:title\.basics/ }).catch((error) => error);

  test.each([
    ['HTTP_PROXY', ''],
    ['http_proxy', 'http://'],
  ])('a download goes through %s, and is still resumed and conditional', async (variable, leftOut) => {
    vi.stubEnv(variable, proxyUrl.replace(leftOut, ''));
    mirror.failNext(FILE, faults.stall);
    await failure({ stallMs: 300 });
    await ingest();
    await ingest();
    expect(proxy.requests).toEqual(Array(3).fill(`GET ${mirror.url}${FILE}`));
    expect(mirror.requests.map(({ status }) => status)).toEqual(['fault', 206, 304]);
  });

  test('a host in NO_PROXY is asked directly', async () => {
    vi.stubEnv('HTTP_PROXY', proxyUrl);
    vi.stubEnv('NO_PROXY', 'localhost,127.0.0.1');
    await ingest();
    expect([proxy.requests, lastRequest().status]).toEqual([[], 200]);
  });

  test.each([
    [403, 'Forbidden', false],
    [503, 'Service Unavailable', true],
  ])('HTTPS_PROXY is asked for a tunnel, and its %i is named', async (status, words, transient) => {
    vi.stubEnv('HTTPS_PROXY', proxyUrl);
    proxy.tunnelStatus = status;
    expect(await failureFrom(mirror.url.replace('http', 'https'))).toMatchObject({
      message: expect.stringContaining(`(the proxy answered ${status} ${words})`),
      details: { transient },
    });
    expect(proxy.requests).toEqual([`CONNECT ${new URL(mirror.url).host}`]);
  });

  test.each([
    ['a wrong login', (host) => `http://ann:hush@${host}`, /the proxy answered 407/],
    ['a bare % in its login', (host) => `http://ann:hush%@${host}`, /^HTTP_PROXY must look like/],
  ])('a proxy with %s is not tried again, and its password is not shown', async (_, urlOf, cause) => {
    vi.stubEnv('HTTP_PROXY', urlOf(proxy.host));
    const { message, details } = await failureFrom(mirror.url);
    expect(message).toMatch(cause);
    expect(message).not.toContain('hush');
    expect(details.transient).toBeFalsy();
  });
});
