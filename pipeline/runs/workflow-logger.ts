import type { DLogger } from '@dbos-inc/dbos-sdk';
import { describeFailure, RunEnded } from './faults.ts';
import type { LiveRun } from './step-attempts.ts';

const RETRYING = /^Database connection failed: (.*)\. Retrying in .* \(attempt (\d+)\)$/s;
const DISK_FULL = /could not extend file|No space left on device/;
const MAX_TRIES = 4;

export function failOnRecording({ halt }: LiveRun, error: unknown): void {
  halt.abort(new RunEnded('failed', describeFailure('Recording the run', error)));
}

/**
 * DBOS retries for ever when the database refuses its writes, and says so only in its log. This ends the run instead.
 * All else that it logs is in the run's own log already.
 */
export function workflowLogger(run: LiveRun): DLogger {
  const ignore = (): void => {};
  function warn(entry: unknown): void {
    const [, cause, tries] = RETRYING.exec(String(entry)) ?? [];
    if (!cause) return;
    if (DISK_FULL.test(cause)) failOnRecording(run, Object.assign(new Error(cause), { code: '53100' }));
    else if (Number(tries) >= MAX_TRIES) failOnRecording(run, cause);
  }
  return { debug: ignore, info: ignore, error: ignore, warn };
}
