import { setTimeout as sleep } from 'node:timers/promises';
import { Cron } from 'croner';

/** Most of IMDb's files land near 00:40 UTC, and the rest near 12:50. */
const AFTER_IMDB_PUBLISHES = new Cron('0 14 * * *', { timezone: 'UTC' });
/** Timers stand still while a machine sleeps, so the clock is read again at least this often. */
const LONGEST_NAP_MS = 30_000;

/** A cron expression in this machine's time zone, or the daily default. Throws when it is none, or does not recur. */
export function parseSchedule(expression?: string): Cron {
  if (expression === undefined) return AFTER_IMDB_PUBLISHES;
  const schedule = new Cron(expression);
  if (schedule.nextRuns(2).length < 2) throw new Error('it does not recur');
  return schedule;
}

/** The latest scheduled time that is not after `now`. */
export function latestSlot(schedule: Cron, now: Date): Date | undefined {
  return schedule.previousRuns(1, new Date(Math.floor(now.getTime() / 1000) * 1000 + 1000))[0];
}

interface Follower {
  signal: AbortSignal;
  /** Resolves with false when the slot should be tried again shortly. */
  build(slot: Date): Promise<boolean>;
  onIdle(next: Date): void;
  retryMs?: number;
}

/** Builds the latest slot, then each new one. Slots missed in between are not made up for: one build covers them all. */
export async function followSchedule(
  schedule: Cron,
  { signal, build, onIdle, retryMs = 5000 }: Follower,
): Promise<void> {
  const nap = (ms: number): Promise<void> => sleep(ms, undefined, { signal }).catch(() => {});
  let misses = 0;
  while (!signal.aborted) {
    const now = new Date();
    const slot = latestSlot(schedule, now);
    const next = schedule.nextRun(now);
    const built = !slot || (await build(slot));
    if (!next || signal.aborted) return;
    // Doubling keeps a build that dies every time, for want of memory say, from running all day.
    const wakeAt = built ? next.getTime() : Math.min(next.getTime(), Date.now() + retryMs * 2 ** misses);
    misses = built ? 0 : misses + 1;
    if (wakeAt > Date.now()) onIdle(new Date(wakeAt));
    while (!signal.aborted && Date.now() < wakeAt) await nap(Math.min(wakeAt - Date.now(), LONGEST_NAP_MS));
  }
}
