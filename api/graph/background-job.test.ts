import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { BackgroundJob } from './background-job.ts';

function setUp() {
  const state = { isIdle: true, mayEnd: false, started: 0, ended: 0 };
  function* work() {
    state.started++;
    try {
      while (!state.mayEnd) yield;
      return 'done';
    } finally {
      state.ended++;
    }
  }
  const stop = new AbortController();
  return { state, stop, job: new BackgroundJob(work, () => state.isIdle, stop.signal) };
}

test('a busy server drops the job, and starts it again once a request wants it', async () => {
  const { state, job } = setUp();
  state.isIdle = false;
  await vi.waitFor(() => expect(state.ended).toBe(1), 20_000);
  expect(await job.want(1)).toBeUndefined();
  state.mayEnd = true;
  expect(await job.want(20_000)).toBe('done');
  await sleep(5);
  expect([await job.want(0), state.started]).toEqual(['done', 2]);
});

test('an abort ends the job, and leaves it without a result', async () => {
  const { state, stop, job } = setUp();
  stop.abort();
  expect([await job.want(20_000), state.ended]).toEqual([undefined, 1]);
});
