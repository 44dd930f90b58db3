import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Database } from '../../db/connections.ts';
import { LOCKS } from '../../db/locks.ts';
import { type Config, loadConfig } from '../config.ts';
import { acquireLock } from '../runs/execute/session-lock.ts';
import { isLostConnection, messageOf } from '../runs/faults.ts';
import { sendNotices } from '../runs/notices/send-notices.ts';
import type { RunWithSteps } from '../runs/run.ts';
import { untilStopped } from '../runs/stop-signal.ts';
import { loadContracts } from '../sources/load-contracts.ts';
import { applySchedules, enqueue, sweepQueue, withQueue } from './queue.ts';
import { latestTime, nextTime, type Schedule, schedulesOf } from './schedule.ts';
import { runTick, type Tick } from './tick.ts';

const WATCH_EVERY_MS = 2000;
const NOTICES_EVERY_MS = 15_000;
/** DBOS adds up to ten seconds to a tick's time, at random. */
const LATE_AFTER_MS = 15_000;

export interface WorkerSettings {
  database: Database;
  dataDir: string;
  config?: string;
  source?: string;
  /** The main schedule's. */
  cron?: string;
  signal: AbortSignal;
  build(only: string[] | undefined, signal: AbortSignal): Promise<RunWithSteps | null>;
  notify(message: string): void;
  onIdle(next: Date): void;
}

const nap = (ms: number, signal: AbortSignal): Promise<void> => sleep(ms, undefined, { signal }).catch(() => {});

/** The one worker that holds the worker lock, until its signal fires. */
class Leader {
  readonly #settings: WorkerSettings;
  /** As they were last read without a fault. The run that meets a fault reports it. */
  #config: Config | undefined;
  #schedules: Schedule[];
  /** The latest time that each schedule's tick has been started or queued for. */
  readonly #answered = new Map<string, Date>();
  #building: Promise<unknown> = Promise.resolve();
  /** Aborted when a tick ends, so that its notice goes at once. */
  #quiet = new AbortController();

  constructor(settings: WorkerSettings) {
    this.#settings = settings;
    this.#schedules = schedulesOf([], settings.cron);
  }

  async lead(): Promise<void> {
    const { database, signal } = this.#settings;
    await this.#readSchedules();
    await withQueue(
      database,
      (time, tick) => this.#onTick(time, tick),
      // While the database is down DBOS's calls do not return, so the loops are not waited for.
      () => Promise.race([this.#watch(), this.#sendNotices(), untilStopped(signal)]),
    ).finally(() => this.#building);
  }

  async #readSchedules(): Promise<void> {
    try {
      this.#config = await loadConfig(this.#settings);
      this.#schedules = schedulesOf(await loadContracts(this.#config), this.#settings.cron);
    } catch {
      // A file that is half edited must not stop the schedules.
    }
  }

  async #onTick(time: Date, tick: Tick): Promise<Tick[]> {
    const { signal, build } = this.#settings;
    const [name = ''] = tick.sources;
    if (time > (this.#answered.get(name) ?? 0)) this.#answered.set(name, time);
    const ticking = runTick(time, tick, this.#schedules, { ...this.#settings, build: (only) => build(only, signal) });
    this.#building = ticking.catch(() => {});
    await this.#building;
    this.#quiet.abort();
    // A tick that never ends is recorded as unfinished, and so the next worker takes it up at once.
    return signal.aborted ? new Promise(() => {}) : ticking;
  }

  /**
   * Queues the latest time of each schedule that DBOS has not: one from before this worker or this schedule began, one
   * for which the machine slept or the clocks went forward, or a weekday that cron adds to a day of the month. DBOS's
   * own backfill would queue every time that was missed, where one run covers them all.
   */
  async #catchUp(): Promise<void> {
    for (const schedule of this.#schedules) {
      const answered = this.#answered.get(schedule.name);
      const time = latestTime(schedule, new Date(Date.now() - (answered ? LATE_AFTER_MS : 0)));
      if (!time || (answered && time <= answered)) continue;
      this.#answered.set(schedule.name, time);
      await enqueue(time, { sources: schedule.sources });
    }
  }

  async #watch(): Promise<void> {
    const { signal, onIdle } = this.#settings;
    let applied: Schedule[] | undefined;
    let announced: number | undefined;
    while (!signal.aborted) {
      if (!isDeepStrictEqual(applied, this.#schedules)) await applySchedules(this.#schedules);
      applied = this.#schedules;
      await this.#catchUp();
      const next = Math.min(...applied.map((schedule) => nextTime(schedule)?.getTime() ?? Number.POSITIVE_INFINITY));
      if ((await sweepQueue()) && Number.isFinite(next) && next !== announced) {
        announced = next;
        onIdle(new Date(next));
      }
      await nap(WATCH_EVERY_MS, signal);
      await this.#readSchedules();
    }
  }

  async #sendNotices(): Promise<void> {
    const { database, signal, notify } = this.#settings;
    while (!signal.aborted) {
      this.#quiet = new AbortController();
      try {
        if (this.#config) await sendNotices(database, this.#config, signal);
      } catch (error) {
        if (!signal.aborted) notify(`${messageOf(error)} It will be tried again.`);
      }
      await nap(NOTICES_EVERY_MS, AbortSignal.any([signal, this.#quiet.signal]));
    }
  }
}

/** Follows the schedules until the signal fires. Of the workers on one database, one leads, and the others stand by. */
export async function followSchedules(settings: WorkerSettings): Promise<void> {
  const { database, signal, notify } = settings;
  while (!signal.aborted) {
    let isStandingBy = false;
    const lock = await acquireLock(database, LOCKS.worker, {
      signal,
      patienceMs: Number.POSITIVE_INFINITY,
      onDatabaseDown: () => notify('The database does not answer; waiting for it.'),
      onTaken() {
        if (!isStandingBy) notify('Another worker is following the schedules. This one stands by to take over.');
        isStandingBy = true;
      },
    }).catch((error: unknown) => (signal.aborted ? null : Promise.reject(error)));
    if (!lock) return;
    if (isStandingBy) notify('The other worker has gone. This one takes over.');
    const term = new AbortController();
    try {
      await new Leader({ ...settings, signal: AbortSignal.any([signal, lock.lost, term.signal]) }).lead();
    } catch (error) {
      if (!lock.lost.aborted && !isLostConnection(error)) throw error;
    } finally {
      term.abort();
      await lock.client.end();
    }
  }
}
