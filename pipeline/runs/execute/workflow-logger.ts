import type { DLogger } from '@dbos-inc/dbos-sdk';
import { DATABASE_DISK, describeFullDisk, tellsOfFullDisk } from '../../../db/full-disk.ts';
import { describeFailure, RunEnded } from '../faults.ts';
import type { LiveRun } from './step-attempts.ts';

const RETRYING = /^Database connection failed: (.*)\. Retrying in .* \(attempt (\d+)\)$/s;
const MAX_TRIES = 4;
const RECORDING = 'Recording the run';

export function failOnRecording({ halt }: LiveRun, error: unknown): void {
  halt.abort(new RunEnded('failed', describeFailure(RECORDING, error)));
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
    if (tellsOfFullDisk(cause)) run.halt.abort(new RunEnded('failed', describeFullDisk(RECORDING, DATABASE_DISK)));
    else if (Number(tries) >= MAX_TRIES) failOnRecording(run, cause);
  }
  return { debug: ignore, info: ignore, error: ignore, warn };
}
