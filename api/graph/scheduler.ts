import { overloaded, ProblemError } from '../http/problem.ts';
import { type Job, runSlice } from './job.ts';

export interface SchedulerLimits {
  /** How many jobs may go on past their first slice at once. */
  maxLongJobs: number;
  jobTimeoutMs: number;
}

/** An HTTP response fits: it is destroyed when its client leaves. */
interface Client {
  destroyed: boolean;
}

interface Entry {
  job: Job<unknown>;
  client: Client;
  deadline: number;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const SLICE_MS = 0.5;
const LONGEST_TURN_MS = 20;

/**
 * Shares the thread between graph jobs and everything else. Jobs take a slice each in turn, and together get half as
 * long as the rest of the event loop last took, so a busy server slows them but does not starve them.
 * Worker threads would stall nothing either, but would compete with PostgreSQL for the cores.
 */
export class Scheduler {
  readonly #limits: SchedulerLimits;
  readonly #queue: Entry[] = [];
  readonly #long = new Set<Entry>();

  constructor(limits: SchedulerLimits) {
    this.#limits = limits;
  }

  get size(): number {
    return this.#queue.length;
  }

  run<Result>(job: Job<Result>, client: Client): Promise<Result> {
    return new Promise((resolve, reject) => {
      const deadline = performance.now() + this.#limits.jobTimeoutMs;
      if (this.#queue.push({ job, client, deadline, resolve, reject }) === 1) this.#awaitTurn();
    });
  }

  #awaitTurn(): void {
    const since = performance.now();
    setImmediate(() => this.#turn((performance.now() - since) / 2));
  }

  #turn(earnedMs: number): void {
    const turnEnd = performance.now() + Math.min(Math.max(earnedMs, SLICE_MS), LONGEST_TURN_MS);
    do {
      const entry = this.#queue.shift() as Entry;
      if (this.#runSlice(entry)) this.#long.delete(entry);
      else this.#queue.push(entry);
    } while (this.#queue.length > 0 && performance.now() < turnEnd);
    if (this.#queue.length > 0) this.#awaitTurn();
  }

  /** Returns whether the job is over, one way or another. */
  #runSlice(entry: Entry): boolean {
    try {
      if (entry.client.destroyed) throw new ProblemError(499, 'client-left', 'The client left.');
      if (performance.now() > entry.deadline) throw overloaded();
      const step = runSlice(entry.job, SLICE_MS);
      if (step.done) {
        entry.resolve(step.value);
        return true;
      }
      if (this.#long.add(entry).size > this.#limits.maxLongJobs) throw overloaded();
      return false;
    } catch (error) {
      entry.reject(error);
      return true;
    }
  }
}
