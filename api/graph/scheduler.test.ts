import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Scheduler } from './scheduler.ts';

const LIMITS = { maxLongJobs: 2, jobTimeoutMs: 60_000 };

function* quick() {
  yield;
  return 'done';
}

function startEndless(scheduler) {
  const client = { destroyed: false };
  const progress = { steps: 0 };
  function* job() {
    for (; ; progress.steps++) yield;
  }
  return { client, progress, failure: scheduler.run(job(), client).catch((error) => error) };
}

test('a job that never ends holds up neither the event loop nor other jobs, and stops when its client leaves', async () => {
  const scheduler = new Scheduler(LIMITS);
  const { client, progress, failure } = startEndless(scheduler);
  await nextTurn();
  expect(await scheduler.run(quick(), { destroyed: false })).toBe('done');

  const { steps } = progress;
  client.destroyed = true;
  expect(await failure).toMatchObject({ code: 'client-left' });
  expect({ steps: progress.steps, queued: scheduler.size }).toEqual({ steps, queued: 0 });
});

test('one long job too many is refused, and its place is free again once another ends', async () => {
  const scheduler = new Scheduler(LIMITS);
  const [first, second, third] = [1, 2, 3].map(() => startEndless(scheduler));
  expect(await third.failure).toMatchObject({ status: 503 });

  first.client.destroyed = true;
  await first.failure;
  const fourth = startEndless(scheduler);
  while (fourth.progress.steps === 0) await nextTurn();
  second.client.destroyed = fourth.client.destroyed = true;
  expect(await fourth.failure).toMatchObject({ code: 'client-left' });
});

test('a long job ends in time on a server whose other work fills every turn', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  function* halfASecond() {
    for (let step = 0; step < 2000; step++, now += 0.25) yield;
    return 'done';
  }
  const scheduler = new Scheduler({ ...LIMITS, jobTimeoutMs: 2000 });
  const outcome = scheduler.run(halfASecond(), { destroyed: false }).catch((error) => error);
  for (; scheduler.size > 0; await nextTurn()) now += 30;
  expect(await outcome).toBe('done');
});

test('a job past its time is given up', async () => {
  expect(await startEndless(new Scheduler({ ...LIMITS, jobTimeoutMs: 5 })).failure).toMatchObject({ status: 503 });
});
