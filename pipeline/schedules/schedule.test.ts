import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { followSchedule, latestSlot, parseSchedule } from './schedule.ts';

// The fake clock does not reach node:timers/promises.
vi.mock('node:timers/promises', () => ({ setTimeout: (ms) => new Promise((resolve) => setTimeout(resolve, ms)) }));

const HOUR_MS = 3_600_000;
beforeEach(() => vi.useFakeTimers({ now: new Date('2030-05-10T09:00:00Z') }));
afterEach(() => vi.useRealTimers());

function follow(answer = () => true) {
  const built = [];
  const build = async (slot) => {
    built.push(slot.toISOString().slice(5, 16));
    return answer();
  };
  followSchedule(parseSchedule(), { signal: new AbortController().signal, build, onIdle() {} });
  return built;
}

test.each([
  ['2030-05-10T13:59:59.999Z', '2030-05-09T14:00:00.000Z'],
  ['2030-05-10T14:00:00.000Z', '2030-05-10T14:00:00.000Z'],
  ['2030-05-10T14:00:00.500Z', '2030-05-10T14:00:00.000Z'],
])('at %s the latest daily slot is %s', (now, slot) => {
  expect(latestSlot(parseSchedule(), new Date(now)).toISOString()).toBe(slot);
});

test.each(['', 'nightly', '61 * * * *', '0 0 30 2 *', '2031-01-01T00:00:00'])('"%s" is no schedule', (expression) => {
  expect(() => parseSchedule(expression)).toThrow();
});

test('it builds the latest slot at once, and then each day', async () => {
  const built = follow();
  await vi.advanceTimersByTimeAsync(30 * HOUR_MS);
  expect(built).toEqual(['05-09T14:00', '05-10T14:00', '05-11T14:00']);
});

test('after a week asleep it builds once', async () => {
  const built = follow();
  await vi.advanceTimersByTimeAsync(1000);
  vi.setSystemTime(new Date('2030-05-17T20:00:00Z'));
  await vi.advanceTimersByTimeAsync(HOUR_MS);
  expect(built).toEqual(['05-09T14:00', '05-17T14:00']);
});

test('a slot that was cut short is tried again, ever less often', async () => {
  const built = follow(() => false);
  await vi.advanceTimersByTimeAsync(5000 + 10_000 + 20_000);
  expect(built).toEqual(Array(4).fill('05-09T14:00'));
});
