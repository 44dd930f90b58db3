import type { LoadCounts } from '../pipeline/ingest/load-records.ts';
import type { SourceReject } from '../pipeline/ingest/rejects.ts';
import type { LogLine, Run, RunWithSteps } from '../pipeline/runs/run.ts';
import type { Build } from '../pipeline/transform/stored/builds.ts';

export type { Attempt, LogLine, Run, RunState, StepRecord, StepState } from '../pipeline/runs/run.ts';
export type { Progress } from '../pipeline/step.ts';

export interface BuildFacts extends Pick<Build, 'id' | 'runId' | 'source' | 'snapshotDate' | 'counts'> {
  builtAt: string;
}

export interface Overview {
  served: BuildFacts | null;
  /** What a rollback would put back. */
  previous: BuildFacts | null;
  /** Null unless this console is a worker's. */
  nextBuildAt: string | null;
  /** Newest first. */
  runs: Run[];
}

export interface RunReport extends RunWithSteps {
  logs: LogLine[];
  canRetry: boolean;
}

export interface RejectsReport {
  /** What each source's staging table was last loaded from. */
  loads: { source: string; counts: LoadCounts }[];
  /** Of the rows that were kept, in the source asked for. */
  total: number;
  rejects: SourceReject[];
}

export interface StartedRun {
  id: number;
}
