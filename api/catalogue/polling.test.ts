import { afterEach, expect, test, vi } from 'vitest';
import { Polling } from './polling.ts';

// The fake clock does not reach the promises of node:timers.
vi.mock('node:timers/promises', () => ({ setTimeout: (ms) => new Promise((resolve) => setTimeout(resolve, ms)) }));
afterEach(() => vi.useRealTimers());

function startPolling(look = async () => true) {
  vi.useFakeTimers();
  const counted = vi.fn(look);
  const polling = new Polling(counted, new AbortController().signal);
  async function looksIn(ms) {
    counted.mockClear();
    await vi.advanceTimersByTimeAsync(ms);
    return counted.mock.calls.length;
  }
  return { polling, looksIn, look: counted };
}

test.each([true, false])('an idle server stops looking, whether or not the database answers (%s)', async (answers) => {
  const { looksIn } = startPolling(async () => answers);
  expect(await looksIn(7000)).toBeGreaterThan(3);
  expect(await looksIn(3_600_000)).toBe(0);
});

test('a server in use looks ten times a second, after each pause as before it, and no request waits', async () => {
  const { polling, looksIn } = startPolling();
  for (let pause = 0; pause < 2; pause++) {
    await looksIn(60_000);
    await polling.noteDemand();
    for (let second = 0; second < 10; second++) {
      expect(polling.noteDemand()).toBeUndefined();
      expect(await looksIn(1000)).toBe(10);
    }
  }
});

test('the requests after a pause share one look, and wait two seconds for it at most', async () => {
  const { polling, looksIn, look } = startPolling();
  await looksIn(60_000);
  look.mockClear().mockImplementation(() => new Promise(() => {}));
  const ended = vi.fn();
  for (const waiting of [polling.noteDemand(), polling.noteDemand()]) waiting.then(ended);
  await vi.advanceTimersByTimeAsync(1999);
  expect([look.mock.calls.length, ended.mock.calls.length]).toEqual([1, 0]);
  await vi.advanceTimersByTimeAsync(1);
  expect(ended).toHaveBeenCalledTimes(2);
});
