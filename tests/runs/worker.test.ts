import { afterAll, beforeAll, expect, test } from 'vitest';
import { PAGE_POLICY } from '../../api/http/security-headers.ts';
import { faults, startMirror } from '../support/mirror.ts';
import { createWorkspace } from '../support/workspace.ts';
import { countTitles, snapshotOf, until } from './night.ts';

let workspace;
let mirror;
const workers = [];
beforeAll(async () => {
  [workspace, mirror] = await Promise.all([createWorkspace(), startMirror(snapshotOf(20))]);
});
afterAll(() => Promise.all([mirror.close(), ...workers.map((worker) => worker.stop())]));

async function startWorker() {
  const worker = workspace.spawn(['worker', '--cron', '0 0 29 2 *', '--source', mirror.url, '--console-port', '0']);
  workers.push(worker);
  worker.url = (await worker.waitFor(/Console +(\S+)\s/))[1];
  return worker;
}

const states = async () =>
  (await workspace.database.query('select state from ops.run_states order by id')).map(({ state }) => state);
const get = (path, headers) => fetch(workers.at(-1).url + path, { headers });
const post = (path, body = {}, headers = {}) =>
  fetch(`${workers.at(-1).url}/api${path}`, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...headers },
  });

test("a killed worker's build dies with it, and one of two standby workers takes it up", async () => {
  mirror.failNext('title.principals.tsv.gz', faults.stall);
  const killed = await startWorker();
  await killed.waitFor(/✓ load:title.basics/);
  const pair = await Promise.all([startWorker(), startWorker()]);
  await Promise.all(pair.map((worker) => worker.waitFor(/stands by/)));
  await killed.stop('SIGKILL');

  await Promise.any(pair.map((worker) => worker.waitFor(/takes over.*Next build: /s)));
  expect(await states()).toEqual(['interrupted', 'published']);
  expect(await countTitles(workspace.database.urls.bi)).toBe(20);
});

test('the console cancels a build in another process, and starts no second run meanwhile', async () => {
  mirror.putSnapshot(snapshotOf(21));
  mirror.failNext('title.principals.tsv.gz', faults.stall);
  const build = workspace.spawn(['build']);
  await build.waitFor(/✓ load:title.basics/);
  expect((await post('/runs')).status).toBe(409);
  expect((await post('/runs/3/cancel', {}, { origin: 'https://other.test' })).status).toBe(403);
  expect((await post('/runs/3/cancel')).status).toBe(202);
  expect(await build.exited).toMatchObject({ code: 1, stderr: expect.stringContaining('cancelled from the console') });
});

test("the metrics tell of the last run's result and the build's age", async () => {
  const metrics = await (await get('/metrics')).text();
  expect(metrics).toMatch(/^moviesgraph_last_run_success 0$/m);
  expect(metrics).toMatch(/^moviesgraph_last_run_state\{state="cancelled"\} 1$/m);
  expect(metrics).toMatch(/^moviesgraph_build_age_seconds \d/m);
  expect(metrics).toMatch(/^moviesgraph_last_success_timestamp_seconds \d{10}/m);
  expect((await get('/healthz')).status).toBe(200);
});

test.each(['/healthz', '/api/runs/latest'])('%s has the security headers of the API, and is private', async (path) => {
  expect(Object.fromEntries((await get(path)).headers)).toMatchObject({
    'content-security-policy': PAGE_POLICY,
    'cross-origin-resource-policy': 'same-origin',
    'cache-control': 'private, no-store',
  });
});

test('pressing "Run now" twice starts one run, which publishes', async () => {
  const replies = await Promise.all([post('/runs'), post('/runs')]);
  expect(replies.map(({ status }) => status).sort()).toEqual([202, 409]);
  await until(async () => expect((await states()).slice(3)).toEqual(['published']));
});

test.each([
  ['a rollback from a build that is no longer served', () => post('/rollback', { from: 'earlier' }), 409],
  ['a retry of a run that succeeded', () => post('/runs/2/retry'), 409],
  ['a cancel of a run that has ended', () => post('/runs/2/cancel'), 409],
  ['an unknown run', () => get('/api/runs/99999999999'), 404],
  ['a run that is no number', () => get('/api/runs/latest'), 404],
  ['a read from another site', () => get('/api/overview', { origin: 'https://other.test' }), 403],
])('%s is refused with a problem', async (_, ask, status) => {
  expect(await (await ask()).json()).toMatchObject({ status, detail: expect.any(String) });
});

test("SIGTERM ends a worker with exit 0, and cancels its console's run", async () => {
  mirror.failNext('title.principals.tsv.gz', () => {});
  await post('/runs');
  expect((await workers.at(-1).stop()).code).toBe(0);
  expect((await states()).at(-1)).toBe('cancelled');
});
