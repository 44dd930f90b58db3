import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { withClient } from '../../db/connections.ts';
import { executeRun } from '../../pipeline/runs/execute/execute-run.ts';
import { requestCancel } from '../../pipeline/runs/execute/run-lock.ts';
import { listRuns, readLogs, readRun } from '../../pipeline/runs/record/history.ts';
import { StepFailure, stepId } from '../../pipeline/step.ts';
import { watchWarnings } from '../support/warnings.ts';
import { createWorkspace } from '../support/workspace.ts';
import { startWebhook, until } from './night.ts';

let database;
let dataDir;
let write;
beforeAll(async () => {
  ({ database, dataDir, write } = await createWorkspace());
});

const step = (name, work = async () => {}, more = {}) => ({
  ...stepId(...name.split(':')),
  after: [],
  run: async (context) => ({ changed: true, summary: 'ok', ...(await work(context)) }),
  ...more,
});

/** Throws each error in turn, and then succeeds. */
const failing =
  (...errors) =>
  async () => {
    if (errors.length > 0) throw errors.shift();
  };

const untilAborted = async ({ signal }) => {
  if (!signal.aborted) await once(signal, 'abort');
  throw signal.reason;
};

const transient = (details = {}) => new StepFailure('films: the server is busy.', { transient: true, ...details });
const statesOf = ({ steps }) => Object.fromEntries(steps.map(({ name, state }) => [name, state]));
const stepLines = async (id) => (await stored(readLogs, id)).filter(({ step }) => step);
const stored = (read, ...args) => withClient(database.urls.owner, (client) => read(client, ...args));

function execute(steps, { request, signal = new AbortController().signal, onEvent = () => {} } = {}) {
  return executeRun(
    { action: 'build', trigger: 'command', dataDir, ...request },
    { database, signal, onEvent },
    { plan: async () => ({ steps, configFile: null, secrets: ['t0ken value'] }), firstRetryMs: 5 },
  );
}

describe('steps', () => {
  test('each starts when its own parents are done, whatever else is still running', async () => {
    const order = [];
    const note = (name) => async () => void order.push(name);
    const slow = () => until(() => expect(order).toContain('child'));
    await execute([
      step('last', note('last'), { after: ['child', 'slow'] }),
      step('slow', slow),
      step('child', note('child'), { after: ['parent'] }),
      step('parent', note('parent')),
    ]);
    expect(order).toEqual(['parent', 'child', 'last']);
  });

  test('one that overlaps starts at a hand-over, and the others only at the end', async () => {
    const order = [];
    const note = (name) => async () => void order.push(name);
    await execute([
      step('next', note('next'), { after: ['fetch'] }),
      step('load', note('load'), { after: ['fetch'], overlaps: true }),
      step('fetch', async ({ handOver }) => {
        handOver();
        await until(() => expect(order).toEqual(['load']));
        order.push('fetch');
      }),
    ]);
    expect(order).toEqual(['load', 'fetch', 'next']);
  });

  test('many can be at work together without a warning from Node', async () => {
    const warnings = watchWarnings();
    const wait = ({ signal }) => sleep(20, {}, { signal });
    const steps = Array.from({ length: 12 }, (_, at) => [
      step(`load:${at}`, wait),
      step(`fetch:${at}`, wait, { optional: true }),
    ]);
    await execute(steps.flat());
    expect(warnings).toEqual([]);
  });

  test('a failure stops the running, skips the waiting, and is kept with its rows and log', async () => {
    const rows = [{ year: 9999, id: 7 }];
    const { id } = await execute([
      step('slow', untilAborted),
      step('test', async ({ log }) => {
        log('info', 'checking');
        await until(async () =>
          expect(statesOf(await stored(readRun, (await stored(listRuns))[0].id)).slow).toBe('running'),
        );
        throw new StepFailure('films: a year is wrong.', { rows });
      }),
      step('publish', undefined, { after: ['test'] }),
    ]);
    const run = await stored(readRun, id);
    expect(run).toMatchObject({ state: 'failed', summary: 'films: a year is wrong.' });
    expect(statesOf(run)).toEqual({ slow: 'stopped', test: 'failed', publish: 'skipped' });
    expect(JSON.stringify(run.steps[1].failingRows)).toBe(JSON.stringify(rows));
    expect((await stepLines(id)).map(({ message }) => message)).toEqual(['checking', 'films: a year is wrong.']);
  });

  test("an optional step's failure stops only its descendants, and is reported", async () => {
    const run = await execute([
      step('publish'),
      step('draft', failing(new Error('no such column')), { optional: true }),
      step('on-draft', undefined, { optional: true, after: ['draft'] }),
    ]);
    expect(statesOf(run)).toEqual({ publish: 'done', draft: 'failed', 'on-draft': 'skipped' });
    expect(run).toMatchObject({ state: 'unchanged', summary: expect.stringContaining('having failed: draft') });
  });

  test.each([
    ['fetch', { 'fetch:awards': 'failed', 'load:awards': 'skipped', publish: 'done' }],
    ['load', { 'fetch:awards': 'done', 'load:awards': 'failed', publish: 'done' }],
  ])('a source whose %s fails falls back on its earlier rows, and the run is partial', async (kind, states) => {
    const work = (own) => (own === kind ? failing(new StepFailure('awards: refused.', { gate: 'size' })) : undefined);
    const { id } = await execute([
      step('fetch:awards', work('fetch'), { optional: true }),
      step('load:awards', work('load'), { after: ['fetch:awards'], fallBack: async () => ({ summary: '3 rows' }) }),
      step('publish', undefined, { after: ['load:awards'] }),
    ]);
    const run = await stored(readRun, id);
    expect(run).toMatchObject({
      state: 'partial',
      staleSources: ['awards'],
      summary: expect.stringContaining('refused'),
    });
    expect(statesOf(run)).toEqual(states);
    expect(run.steps.filter(({ gate }) => gate)).toMatchObject([{ kind, subject: 'awards', gate: 'size' }]);
  });

  test("a user's source is still taken in when the run fails elsewhere", async () => {
    const failed = async () =>
      expect(statesOf(await stored(readRun, (await stored(listRuns))[0].id)).model).toBe('failed');
    const run = await execute([
      step('model', failing(new Error('no such column'))),
      step('fetch:awards', () => until(failed), { optional: true }),
      step('load:awards', undefined, { after: ['fetch:awards'], fallBack: async () => ({}) }),
      step('publish', undefined, { after: ['load:awards'] }),
    ]);
    expect(statesOf(run)).toEqual({
      model: 'failed',
      'fetch:awards': 'done',
      'load:awards': 'done',
      publish: 'skipped',
    });
  });

  test('a source that cannot fall back either fails the run', async () => {
    const run = await execute([
      step('load:awards', failing(new Error('cut')), { fallBack: failing(new Error('its kept file is gone')) }),
      step('publish', undefined, { after: ['load:awards'] }),
    ]);
    expect(run).toMatchObject({ state: 'failed', summary: 'load:awards failed: its kept file is gone' });
    expect(statesOf(run).publish).toBe('skipped');
  });

  test('a step that waits for one that is not planned fails the run', async () => {
    const run = await execute([step('publish', undefined, { after: ['nothing'] })]);
    expect(run).toMatchObject({ state: 'failed', summary: expect.stringContaining('nothing') });
  });
});

describe('retries', () => {
  test('a transient failure is tried again, no sooner than Retry-After', async () => {
    const { id } = await execute([step('fetch', failing(transient(), transient({ retryAfterMs: 150 })))]);
    const [{ state, attempts }] = (await stored(readRun, id)).steps;
    expect(state).toBe('done');
    expect(attempts.map(({ error }) => error !== null)).toEqual([true, true, false]);
    expect(Date.parse(attempts[2].startedAt) - Date.parse(attempts[1].finishedAt)).toBeGreaterThanOrEqual(148);
  });

  test.each([
    ['a lasting fault', 1, new StepFailure('films: 404.')],
    ['a fault that never passes', 5, transient()],
    ['a server that asks for an hour', 1, transient({ retryAfterMs: 3_600_000 })],
  ])('%s fails the run after %i attempts, with its own message', async (_, count, error) => {
    const run = await execute([step('fetch', () => Promise.reject(error))]);
    expect(run).toMatchObject({ state: 'failed', summary: error.message });
    expect(run.steps[0].attempts).toHaveLength(count);
  });

  test('a download that gets further each time is not given up', async () => {
    let done = 0;
    const run = await execute([
      step('fetch', async ({ progress }) => {
        progress({ done: ++done, total: 8, unit: 'bytes' });
        if (done < 8) throw transient();
      }),
    ]);
    expect(run.steps[0]).toMatchObject({ state: 'done', progress: { done: 8 } });
  });

  test.skipIf(process.platform !== 'linux')('a full disk gets one sentence and no retry', async () => {
    const fill = () => writeFile('/dev/full', 'x').catch((cause) => Promise.reject(transient({ cause })));
    const run = await execute([step('fetch:films', fill)]);
    expect(run.summary).toBe("fetch:films failed: the data folder's disk is full; free some space, then try again.");
    expect(run.steps[0].attempts).toHaveLength(1);
  });
});

describe('stopping', () => {
  test('a cancel from another connection ends a run that waits to retry', async () => {
    let id;
    const onEvent = (event) => {
      id ??= event.run?.id;
      if (event.step?.state === 'retrying') stored(requestCancel, id);
    };
    const run = await execute([step('fetch', failing(transient({ retryAfterMs: 600_000 })))], { onEvent });
    expect([run.state, run.steps[0].state]).toEqual(['cancelled', 'stopped']);
  });

  test('a scheduled run that is stopped with its worker is left for the next to take up', async () => {
    const request = { trigger: 'schedule' };
    const stop = new AbortController();
    const onEvent = ({ step }) => step?.state === 'running' && stop.abort();
    const stopped = await execute([step('fetch', untilAborted)], { request, signal: stop.signal, onEvent });
    expect(stopped.state).toBe('interrupted');
    expect(await execute([step('fetch')], { request })).toMatchObject({ follows: stopped.id });
  });

  test('a run that loses its lock stops its steps before it takes itself up', async () => {
    const seen = [];
    const run = await execute([
      step('load', async (context) => {
        seen.push('started');
        if (seen.length > 1) return;
        await database.query(`select pg_terminate_backend(backend_pid) from ops.runs where state = 'running'`);
        await untilAborted(context).finally(() => seen.push('stopped'));
      }),
    ]);
    expect(seen).toEqual(['started', 'stopped', 'started']);
    expect(await stored(readRun, run.follows)).toMatchObject({ state: 'interrupted' });
  });
});

test('a notice outlasts a webhook that is down and the process that owed it, and is sent once', async () => {
  const hook = await startWebhook();
  onTestFinished(hook.close);
  await write('.env', 'HOOK=t0ken');
  const notify = { url: `${hook.url}/\${HOOK}`, heartbeatUrl: `${hook.url}/ping` };
  const request = { config: await write('moviesgraph.config.json', JSON.stringify({ notify })) };
  const events = [];
  await execute([]);

  hook.refusals.push(503, 503, 503, 503);
  const failed = await execute([step('fetch', failing(new Error('404')))], {
    request,
    onEvent: (it) => events.push(it),
  });
  expect(events.at(-1).message).toBe(`The call to notify.url, on ${new URL(hook.url).host}, failed: it answered 503.`);

  hook.refusals.push(500);
  await execute([], { request });
  await execute([], { request });
  expect(hook.calls).toMatchObject([
    { path: '/t0ken', event: 'failed', text: expect.stringContaining('404'), run: { id: failed.id } },
    { event: 'recovered' },
    { path: '/ping' },
    { path: '/ping' },
  ]);
});

describe('the history', () => {
  test('holds no password, and takes any text', async () => {
    const source = 'http://ann:open-sesame@mirror.test/';
    const leak = `${source} open-sesame t0ken%20value ${database.urls.api} ${new URL(database.urls.owner).password} \0 \uD800`;
    const events = [];
    const leaky = step('fetch', async ({ log }) => {
      log('warn', leak);
      throw new StepFailure(leak, { rows: [{ text: leak }] });
    });
    const run = await execute([leaky], { request: { source }, onEvent: (event) => events.push(event) });
    const tables = ['ops.runs', 'ops.steps', 'ops.attempts', 'ops.logs'];
    const rows = await Promise.all(tables.map((table) => database.query(`select * from ${table}`)));
    const everything = JSON.stringify([run, events, rows]);

    expect(await stepLines(run.id)).toHaveLength(2);
    expect(everything).not.toContain('t0ken');
    for (const url of [source, database.urls.api, database.urls.owner]) {
      expect(everything).not.toContain(new URL(url).password);
    }
  });

  test.each(['api', 'bi'])('is closed to the %s login', async (login) => {
    await execute([]);
    await expect(database.query('select from ops.run_states', [], login)).rejects.toThrow(/permission denied/);
  });

  test("keeps the last hundred runs of each kind, so that a busy source does not push out the night's", async () => {
    await execute([step('fetch')], { request: { only: ['awards'] } });
    const night = await execute([step('fetch')]);
    await database.query(`
      insert into ops.runs (action, trigger, selection, only_sources, allow_shrink, republish, host, pid, state)
      select 'build', 'schedule', '{}', '{awards}', false, false, 'host', 1, 'unchanged' from generate_series(1, 100)`);
    const { id } = await execute([step('fetch')], { request: { only: ['awards'] } });
    const runs = await stored(listRuns);
    expect(runs.filter(({ only }) => only)).toHaveLength(100);
    expect(runs.map((run) => run.id)).toContain(night.id);
    const logged = 'select distinct run_id from ops.logs join ops.runs on id = run_id where only_sources is not null';
    expect(await database.query(logged)).toEqual([{ run_id: id }]);
  });
});
