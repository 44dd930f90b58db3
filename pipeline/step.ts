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
  /** Whether a step that this one waited for came to nothing. */
  isLeftOut?(step: string): boolean;
  /** Lets the steps that are marked `overlaps` start, although this one is still at work. */
  handOver?(): void;
}

export interface StepResult {
  /** False when the step found its work already done. */
  changed: boolean;
  /** One line for people, such as "6,390 loaded, 120 out of scope". */
  summary: string;
  /** A fetch that stopped early, to let other runs have their turn, gives the requests still to make as `remaining`. */
  counts?: Record<string, number>;
  /** The publish left the catalogue as it was, since the new one would undo a rollback. */
  isHeldBack?: boolean;
}

export type StepKind = 'fetch' | 'load' | 'prepare' | 'model' | 'index' | 'publish' | 'keep' | 'rollback';

export interface StepId {
  /** How people and other steps refer to it, such as `load:title.basics`. Programs read `kind` and `subject`. */
  name: string;
  kind: StepKind;
  /** The source or model that it works on. */
  subject: string | null;
}

export const stepName = (kind: StepKind, subject?: string): string => (subject ? `${kind}:${subject}` : kind);

export const stepId = (kind: StepKind, subject?: string): StepId => ({
  name: stepName(kind, subject),
  kind,
  subject: subject ?? null,
});

/**
 * One unit of a run. A step may be run again at any time, in another process: it learns what earlier steps did
 * from the database and the data folder, and skips work that still matches its inputs.
 */
export interface Step extends StepId {
  /** The names of the steps that it waits for. */
  after: string[];
  /** Its failure is reported and stops its descendants, but does not fail the run. */
  optional?: boolean;
  /** It starts even if an optional step's failure has stopped some of those that it waits for. */
  makesDo?: boolean;
  /** It need not wait for the end of a step that has called `handOver`. */
  overlaps?: boolean;
  run(context: StepContext): Promise<StepResult>;
  /**
   * Makes do with earlier work, so that its descendants can go on. It is called when the step has failed, or cannot
   * start because an optional step before it has. If this fails too, so does the run, unless the step is optional.
   */
  fallBack?(context: StepContext): Promise<StepResult>;
}

/** The checks that an operator may waive for one source: on its number of rows, or on what its file holds. */
export type Gate = 'size' | 'content';

export interface FailureDetails {
  /** Trying again may help: a reset, a stall, a 503. */
  transient?: boolean;
  retryAfterMs?: number;
  /** A sample of the rows that failed a test or a gate. */
  rows?: Record<string, unknown>[];
  /** The gate that refused the step's source, if accepting the source would let it pass. */
  gate?: Gate;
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
