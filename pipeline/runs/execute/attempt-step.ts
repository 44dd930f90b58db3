import { setTimeout as sleep } from 'node:timers/promises';
import pRetry, { type RetryContext } from 'p-retry';
import {
  type FailureDetails,
  type Progress,
  type Step,
  type StepContext,
  StepFailure,
  type StepResult,
} from '../../step.ts';
import { describeFailure, isTransient, RunEnded } from '../faults.ts';
import type { Journal } from '../record/journal.ts';
import type { Attempt, StepRecord } from '../run.ts';

const MAX_ATTEMPTS = 50;
/** An attempt that gets further than those before it starts this count afresh: a resumed download is getting there. */
const MAX_FAILURES_IN_A_ROW = 5;
const LONGEST_WAIT_MS = 15 * 60_000;

/** What the steps of a live run share. */
export interface LiveRun {
  id: number;
  journal: Journal;
  /** Aborted with a `RunEnded`, when the run fails or is stopped. */
  halt: AbortController;
  /** Fires only when it is stopped. */
  stopped: AbortSignal;
  firstRetryMs: number;
  /** Of the steps that have succeeded, by name. */
  results: Map<string, StepResult>;
}

export function contextOf(
  { name, kind, optional, fallBack }: Step,
  { id, journal, halt, stopped, results }: LiveRun,
): StepContext {
  // A user's source is taken in even when the run has failed elsewhere, since its sender may never send that file again.
  const isOfOwnSource = fallBack || (kind === 'fetch' && optional);
  return {
    runId: String(id),
    signal: isOfOwnSource ? stopped : halt.signal,
    log: (level, message) => journal.log(name, level, message),
    progress: (progress) => journal.update(name, { progress }),
    isLeftOut: (step) => !results.has(step),
  };
}

const detailsOf = (error: unknown): FailureDetails => (error instanceof StepFailure ? error.details : {});

/** Runs a step, again after each fault that may pass, and records every attempt. Resolves with whether it succeeded. */
export async function attemptStep(step: Step, run: LiveRun, handOver: () => void): Promise<boolean> {
  const { name } = step;
  const { journal, halt, firstRetryMs, results } = run;
  const context = contextOf(step, run);
  const attempts: Attempt[] = [];
  let furthest = 0;
  let failuresInARow = 0;

  function advance(progress: Progress): void {
    if (progress.done > furthest) failuresInARow = 0;
    furthest = Math.max(furthest, progress.done);
    context.progress(progress);
  }

  function attempt(number: number): Promise<StepResult> {
    attempts.push({ number, startedAt: new Date().toISOString(), finishedAt: null, error: null });
    journal.update(name, { state: 'running', summary: null, attempts });
    return step.run({ ...context, progress: advance, handOver });
  }

  function endAttempt(changes: Partial<StepRecord>, error: string | null = null): void {
    const last = attempts.at(-1);
    if (last && !last.finishedAt) Object.assign(last, { finishedAt: new Date().toISOString(), error });
    journal.update(name, { ...changes, attempts });
  }

  // The wait is made here, since p-retry's own knows neither Retry-After nor progress.
  async function shouldRetry({ error }: RetryContext): Promise<boolean> {
    const waitMs = Math.max(detailsOf(error).retryAfterMs ?? 0, firstRetryMs * 2 ** failuresInARow++);
    if (halt.signal.aborted || !isTransient(error) || failuresInARow >= MAX_FAILURES_IN_A_ROW) return false;
    if (waitMs > LONGEST_WAIT_MS) {
      context.log('warn', `Asked to wait ${Math.ceil(waitMs / 60_000)} minutes: giving up.`);
      return false;
    }
    const summary = describeFailure(name, error);
    context.log('warn', `${summary} Trying again in ${Math.ceil(waitMs / 1000)} s.`);
    endAttempt({ state: 'retrying', summary }, summary);
    return sleep(waitMs, true, { signal: context.signal });
  }

  function fail(error: unknown): void {
    const summary = describeFailure(name, error);
    const { rows: failingRows = null, gate = null } = detailsOf(error);
    context.log('error', summary);
    endAttempt({ state: 'failed', summary, failingRows, gate }, summary);
    if (!step.optional && !step.fallBack) halt.abort(new RunEnded('failed', summary));
  }

  try {
    const result = await pRetry(attempt, { retries: MAX_ATTEMPTS - 1, minTimeout: 0, shouldRetry });
    const { changed, summary, counts = null } = result;
    results.set(name, result);
    context.log('info', summary);
    endAttempt({ state: changed ? 'done' : 'unchanged', summary, counts });
    return true;
  } catch (error) {
    if (context.signal.aborted) endAttempt({ state: 'stopped' });
    else fail(error);
    return false;
  }
}
