import { once } from 'node:events';
import { connect as connectSocket } from 'node:net';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, test, vi } from 'vitest';
import { LIMITS } from '../../api/limits.ts';
import { withClient } from '../../db/connections.ts';
import { readPublishedBuild } from '../../db/published-build.ts';
import { query } from '../support/database.ts';
import { createWorkspace } from '../support/workspace.ts';
import { publish, serve } from './serve.ts';

// These tests follow one server through its life, so they run in order.
const PERSON = '/api/v1/people/nm0000001';

/** Edition n has n + 1 titles, and n in every name, so a reply that mixed two builds would show it. */
function edition(n) {
  const titles = Array.from({ length: n + 1 }, (_, at) => ({ id: 10 * n + at, name: `Edition ${n}` }));
  return {
    titles,
    people: [{ id: 1, name: `Edition ${n}` }],
    credits: titles.map(({ id }) => ({ title: id, person: 1 })),
  };
}

let workspace;
let database;
let api;
beforeAll(async () => {
  workspace = await createWorkspace();
  ({ database } = workspace);
  api = await serve(database);
});

const until = (check) => vi.waitFor(check, { timeout: 20_000 });
const untilServing = (n) => until(async () => expect((await api.request(PERSON)).json().name).toBe(`Edition ${n}`));
const peopleTable = async () => (await withClient(database.urls.api, readPublishedBuild)).tables.people;

/** Every query for a person waits until `work` calls `unlock`. */
const withPeopleLocked = (work) =>
  withClient(database.superuserUrl, async (client) => {
    await client.query(`begin; lock ${await peopleTable()}`);
    await work(() => client.query('commit'));
  });

test('without a catalogue it is alive, and says why it is not ready', async () => {
  expect((await api.request('/healthz')).statusCode).toBe(200);
  for (const url of ['/readyz', PERSON]) {
    const response = await api.request(url);
    expect(response.json()).toMatchObject({ status: 503, code: 'no-catalogue' });
    expect(response.headers['retry-after']).toBe('1');
  }
});

test('the first build is served unaided', async () => {
  await publish(edition(1), workspace);
  await untilServing(1);
  expect((await api.request('/readyz')).statusCode).toBe(200);
});

test('through a publish and a rollback, no request fails and no reply mixes builds', async () => {
  const first = await api.request(`${PERSON}/neighbourhood?limit=1`);
  const replies = new Set();
  let reading = true;
  const reader = (async () => {
    while (reading) {
      const { center, nodes, edges, total } = await api.get('/people/nm0000001/neighbourhood');
      replies.add([...new Set([center, ...nodes].map(({ name }) => name)), nodes.length, edges.length, total].join());
    }
  })();

  await publish(edition(2), workspace);
  await untilServing(2);
  const stale = await api.request(`${PERSON}/neighbourhood?cursor=${first.json().nextCursor}`);
  expect(stale.json()).toMatchObject({ status: 409, code: 'stale-cursor' });
  expect((await api.request(PERSON, { headers: { 'if-none-match': first.headers.etag } })).statusCode).toBe(200);

  await workspace.succeed(['rollback']);
  await untilServing(1);
  reading = false;
  await reader;
  expect([...replies]).toEqual(['Edition 1,2,2,2', 'Edition 2,3,3,3']);
});

test('a build that changes no credit is served with the graph of the one before', async () => {
  await publish({ ...edition(1), people: [{ id: 1, name: 'Edition 3' }] }, workspace);
  await untilServing(3);
  const { nodes } = await api.get('/people/nm0000001/neighbourhood');
  expect(nodes.map(({ id }) => id)).toEqual(['tt0000010', 'tt0000011']);
});

test('a later snapshot of the same rows changes the tag of /meta', async () => {
  const { etag } = (await api.request('/api/v1/meta')).headers;
  await query(database.superuserUrl, `update imdb.build set snapshot_date = '2031-02-03'`);
  await api.refresh();
  const response = await api.request('/api/v1/meta', { headers: { 'if-none-match': etag } });
  expect(response.json().snapshotDate).toBe('2031-02-03');
});

test('marts of another layout are never read, and the server says why it is not ready', async () => {
  await query(database.superuserUrl, 'update imdb.build set layout = layout - 1');
  const latecomer = await serve(database);
  for (const url of [PERSON, '/readyz']) {
    expect((await latecomer.request(url)).json()).toMatchObject({ status: 503, code: 'other-layout' });
  }
  await query(database.superuserUrl, 'update imdb.build set layout = layout + 1');
  await until(async () => expect((await latecomer.request('/readyz')).statusCode).toBe(200));
  await api.refresh();
});

test("a request whose build's table has been pruned is answered from the next build", async () => {
  await query(
    database.superuserUrl,
    `alter table ${await peopleTable()} rename to people__later;
     update imdb.build set tables = tables || '{"people": "imdb.people__later"}'`,
  );
  expect((await api.request(PERSON)).statusCode).toBe(200);
});

test('a failed query shows no SQL and no stack', async () => {
  const rename = async (from, to) =>
    query(database.superuserUrl, `alter table ${await peopleTable()} rename ${from} to ${to}`);
  await rename('known_for', 'lost');
  const response = await api.request(PERSON);
  await rename('lost', 'known_for');
  expect(response.json()).toMatchObject({ status: 500, requestId: response.headers['x-request-id'] });
  expect(response.body).not.toMatch(/known_for|select|\.ts/);
});

test('overload is refused while the requests before it still wait', () =>
  withPeopleLocked(async (unlock) => {
    const requests = Array.from({ length: LIMITS.requestsInFlight + 1 }, () => api.request(PERSON));
    const refused = await Promise.race(requests);
    await unlock();
    await Promise.all(requests);
    expect([refused.json().code, refused.headers['retry-after']]).toEqual(['overloaded', '1']);
    expect((await api.request(PERSON)).statusCode).toBe(200);
  }));

test('a request that waits unread while the server is busy is answered, and one that never ends is told so', async () => {
  const usual = LIMITS.receiveTimeoutMs;
  LIMITS.receiveTimeoutMs = 100;
  const hasty = await serve(database).finally(() => Object.assign(LIMITS, { receiveTimeoutMs: usual }));
  const { port, hostname } = new URL(await hasty.listen());
  const open = async () => {
    const socket = connectSocket(Number(port), hostname);
    await Promise.all([once(socket, 'connect'), once(hasty.server.server, 'connection')]);
    return socket;
  };
  const [waiting, endless] = [await open(), await open()];
  endless.write('GET /healthz HT');
  await sleep(20);
  await setImmediate();
  waiting.write('GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n');
  // Node looks for overdue connections once a second, and does so before it reads.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1100);
  const replies = await Promise.all([waiting, endless].map((socket) => once(socket, 'data')));
  expect(replies.map((reply) => String(reply).slice(0, 12))).toEqual(['HTTP/1.1 200', 'HTTP/1.1 408']);
  await hasty.server.close();
});

test('while the database is away requests fail, and running and new servers recover unaided', async () => {
  const server = Object.assign(new URL(database.superuserUrl), { pathname: 'postgres' }).href;
  await query(server, `alter database ${database.name} allow_connections false`);
  await query(server, 'select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = $1', [
    database.name,
  ]);

  const latecomer = await serve(database);
  await api.refresh();
  for (const app of [api, latecomer]) {
    for (const url of [PERSON, '/readyz']) {
      expect((await app.request(url)).json()).toMatchObject({ status: 503, code: 'database-unavailable' });
    }
    expect((await app.request('/healthz')).statusCode).toBe(200);
  }

  await query(server, `alter database ${database.name} allow_connections true`);
  for (const app of [api, latecomer]) {
    await until(async () => expect((await app.request('/readyz')).statusCode).toBe(200));
    expect((await app.request(PERSON)).statusCode).toBe(200);
  }
});

test('closing finishes the request in flight, and does not wait for unused connections', () =>
  withPeopleLocked(async (unlock) => {
    const address = new URL(await api.listen());
    const unused = connectSocket(Number(address.port), address.hostname);
    const response = fetch(new URL(PERSON, address));
    await once(api.server.server, 'request');

    const closed = api.server.close();
    await once(unused, 'close');
    await unlock();
    expect(await (await response).json()).toMatchObject({ name: 'Edition 3' });
    await closed;
  }));
