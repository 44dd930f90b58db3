export type LogLevel = 'info' | 'warn' | 'error';

export interface Progress {
  done: number;
  total: number | null;
  unit: 'bytes' | 'rows';
}

export interface StepContext {
  runId: string;
  /** Fires when the run is cancelled or can no longer publish. */
  signal: AbortSignal;
  log(level: LogLevel, message: string): void;
  /** Cheap to call often. */
  progress(progress: Progress): void;
}

export interface StepResult {
  /** False when the step found its work already done. */
  changed: boolean;
  /** One line for people, such as "6,390 loaded, 120 out of scope". */
  summary: string;
  counts?: Record<string, number>;
  /** The publish left the catalogue as it was, since the new one would undo a rollback. */
  isHeldBack?: boolean;
}

/**
 * One unit of a run. A step may be run again at any time, in another process: it learns what earlier steps did
 * from the database and the data folder, and skips work that still matches its inputs.
 */
export interface Step {
  /** `fetch:SOURCE`, `load:SOURCE`, `model:NAME`, `publish` and so on. */
  name: string;
  after: string[];
  /** Its failure is reported and stops its descendants, but does not fail the run. */
  optional?: boolean;
  run(context: StepContext): Promise<StepResult>;
}

export interface FailureDetails {
  /** Trying again may help: a reset, a stall, a 503. */
  transient?: boolean;
  retryAfterMs?: number;
  /** A sample of the rows that failed a test or a gate. */
  rows?: Record<string, unknown>[];
  cause?: unknown;
}

/** A step's failure, in one sentence that names the source or model and the cause. */
export class StepFailure extends Error {
  readonly details: FailureDetails;

  constructor(message: string, details: FailureDetails = {}) {
    super(message, { cause: details.cause });
    this.details = details;
  }
}
