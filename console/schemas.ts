import type { Scan, SourceReject } from '../pipeline/ingest/rejects.ts';
import type { SourceResult } from '../pipeline/runs/record/source-results.ts';
import type { LogLine, Run, RunWithSteps } from '../pipeline/runs/run.ts';
import type { Contract } from '../pipeline/sources/contract.ts';
import type { Build } from '../pipeline/transform/stored/builds.ts';

export type { BatchSummary as Batch } from '../pipeline/ingest/ledger/batches.ts';
export type { Attempt, LogLine, Run, RunState, StepRecord, StepState } from '../pipeline/runs/run.ts';
export type { Progress } from '../pipeline/step.ts';

export interface BuildFacts extends Pick<Build, 'id' | 'runId' | 'source' | 'snapshotDate' | 'counts'> {
  builtAt: string;
}

export interface Overview {
  served: BuildFacts | null;
  /** What a rollback would put back. */
  previous: BuildFacts | null;
  /** What undoing the last rollback would publish again. */
  rolledBack: BuildFacts | null;
  /** What "Run now" will read. */
  nextRun: { origin: string; configFile: string | null };
  /** The latest run and, if that fetched only some sources, the latest build of IMDb's files. */
  latestRunIds: number[];
  lastGoodRunId: number | null;
  /** Null unless this console is a worker's. */
  nextBuildAt: string | null;
  /** Newest first. */
  runs: Run[];
}

export interface RunReport extends RunWithSteps {
  logs: LogLine[];
  canRetry: boolean;
  /** Why a retry has to be confirmed, if it has. */
  retryWarning: string | null;
}

export interface SourceStatus {
  name: string;
  description: string;
  /** Null for IMDb's files, which have no batches. */
  mode: Contract['mode'] | null;
  /** A cron expression of its own. */
  schedule: string | null;
  isPaused: boolean;
  nextAt: string | null;
  result: SourceResult | null;
}

export interface SourcesReport {
  sources: SourceStatus[];
  /** Only a worker's console knows the next times. */
  isWorker: boolean;
}

export interface RejectsReport {
  /** Each source's latest, with the number of its rejects that were kept. */
  scans: (Scan & { kept: number })[];
  /** Of the rejects that were kept, in the source asked for. */
  total: number;
  rejects: SourceReject[];
}

export interface StartedRun {
  id: number;
}
