import { setTimeout as sleep } from 'node:timers/promises';
import { type Progress, type Step, StepFailure, type StepResult } from '../../step.ts';
import { describeFailure, isTransient, RunEnded } from '../faults.ts';
import type { Journal } from '../record/journal.ts';
import type { Attempt, StepRecord } from '../run.ts';

export const MAX_ATTEMPTS = 50;
/** An attempt that got further than those before it starts this count afresh: a resumed download is getting there. */
const MAX_FAILURES_IN_A_ROW = 5;
const LONGEST_WAIT_MS = 15 * 60_000;

/** What the steps of a live run share. */
export interface LiveRun {
  id: number;
  journal: Journal;
  /** Aborted with a `RunEnded`. */
  halt: AbortController;
  firstRetryMs: number;
  /** Of the steps that have succeeded, by name. */
  results: Map<string, StepResult>;
}

/** Thrown to DBOS to ask for another attempt. */
export class TryAgain extends Error {}

/** Makes and records the attempts at one step. Waits are made here, since DBOS's know no `Retry-After` and no abort. */
export class StepAttempts {
  readonly #step: Step;
  readonly #run: LiveRun;
  readonly #finished: Attempt[] = [];
  #furthest = 0;
  #failures = 0;
  #waitMs = 0;

  constructor(step: Step, run: LiveRun) {
    this.#step = step;
    this.#run = run;
  }

  /** Resolves with whether the step's descendants may start. */
  async next(): Promise<boolean> {
    const { name } = this.#step;
    const { id, journal, halt, results } = this.#run;
    const { signal } = halt;
    if (this.#waitMs > 0) await sleep(this.#waitMs, undefined, { signal }).catch(() => {});
    if (signal.aborted) {
      journal.update(name, { state: this.#finished.length > 0 ? 'stopped' : 'skipped' });
      return false;
    }

    const startedAt = new Date().toISOString();
    const attempt: Attempt = { number: this.#finished.length + 1, startedAt, finishedAt: null, error: null };
    journal.update(name, { state: 'running', summary: null, attempts: [...this.#finished, attempt] });
    try {
      const result = await this.#step.run({
        runId: String(id),
        signal,
        log: (level, message) => journal.log(name, level, message),
        progress: (progress) => this.#advance(progress),
      });
      const { changed, summary, counts = null } = result;
      results.set(name, result);
      journal.log(name, 'info', summary);
      this.#finish(attempt, { state: changed ? 'done' : 'unchanged', summary, counts });
      return true;
    } catch (error) {
      if (signal.aborted) this.#finish(attempt, { state: 'stopped' });
      else this.#retryOrFail(attempt, error);
      return false;
    }
  }

  #advance(progress: Progress): void {
    if (progress.done > this.#furthest) this.#failures = 0;
    this.#furthest = Math.max(this.#furthest, progress.done);
    this.#run.journal.update(this.#step.name, { progress });
  }

  #finish(attempt: Attempt, changes: Partial<StepRecord>): void {
    this.#finished.push({ ...attempt, finishedAt: new Date().toISOString() });
    this.#run.journal.update(this.#step.name, { ...changes, attempts: this.#finished });
  }

  #retryOrFail(attempt: Attempt, error: unknown): void {
    const { name, optional } = this.#step;
    const { journal, halt, firstRetryMs } = this.#run;
    const summary = describeFailure(name, error);
    const { retryAfterMs = 0, rows = null } = error instanceof StepFailure ? error.details : {};
    this.#waitMs = Math.max(retryAfterMs, firstRetryMs * 2 ** this.#failures++);
    const hopeful = isTransient(error) && this.#failures < MAX_FAILURES_IN_A_ROW && attempt.number < MAX_ATTEMPTS;

    if (hopeful && this.#waitMs <= LONGEST_WAIT_MS) {
      journal.log(name, 'warn', `${summary} Trying again in ${Math.ceil(this.#waitMs / 1000)} s.`);
      this.#finish({ ...attempt, error: summary }, { state: 'retrying', summary });
      throw new TryAgain();
    }
    if (hopeful) journal.log(name, 'warn', `Asked to wait ${Math.ceil(retryAfterMs / 60_000)} minutes: giving up.`);
    journal.log(name, 'error', summary);
    this.#finish({ ...attempt, error: summary }, { state: 'failed', summary, failingRows: rows });
    if (!optional) halt.abort(new RunEnded('failed', summary));
  }
}
