import type { Gate, LogLevel, Progress, StepId } from '../step.ts';

/** What a run is asked to do. */
export interface RunRequest {
  action: 'build' | 'rollback';
  trigger: 'command' | 'console' | 'schedule';
  dataDir: string;
  /** Unset: the file in the current folder, else the last build's. */
  config?: string;
  /** The origin of IMDb's files. Unset: that of the build being served. */
  source?: string;
  selection?: string[];
  /** The sources to fetch, where `imdb` names IMDb's files together. The others keep their rows. Unset: all. */
  only?: string[];
  /** Waives the gates for every source. */
  allowShrink?: boolean;
  /** Waives the gates for these sources alone. */
  accepted?: string[];
  republish?: boolean;
  /** The run that this one retries. */
  follows?: number;
  /** The build that a rollback is to replace. */
  from?: string;
}

export type RunState =
  'running' | 'published' | 'unchanged' | 'partial' | 'rolled-back' | 'failed' | 'cancelled' | 'interrupted';

/** Times are ISO 8601 text here and below, so that the commands, the console and a child process share one shape. */
export interface Run {
  id: number;
  action: RunRequest['action'];
  trigger: RunRequest['trigger'];
  source: string | null;
  configFile: string | null;
  selection: string[];
  only: string[] | null;
  allowShrink: boolean;
  accepted: string[];
  republish: boolean;
  follows: number | null;
  host: string;
  pid: number;
  state: RunState;
  /** What came of it or why it failed, in a sentence. */
  summary: string | null;
  /** Of a partial run: the sources that failed and kept their earlier rows, and the marts that read them. */
  staleSources: string[];
  staleMarts: string[];
  /** The build that was being served when the run began, and when it ended. */
  buildBefore: string | null;
  buildAfter: string | null;
  startedAt: string;
  finishedAt: string | null;
}

export type StepState = 'waiting' | 'running' | 'retrying' | 'done' | 'unchanged' | 'failed' | 'stopped' | 'skipped';

export interface Attempt {
  number: number;
  startedAt: string;
  finishedAt: string | null;
  error: string | null;
}

export interface StepRecord extends StepId {
  after: string[];
  optional: boolean;
  state: StepState;
  summary: string | null;
  counts: Record<string, number> | null;
  progress: Progress | null;
  failingRows: Record<string, unknown>[] | null;
  /** The gate that refused its source, if an operator may waive it. */
  gate: Gate | null;
  attempts: Attempt[];
}

export interface RunWithSteps extends Run {
  steps: StepRecord[];
}

export interface LogLine {
  number: number;
  step: string | null;
  at: string;
  level: LogLevel;
  message: string;
}

/** What a run tells whoever started it, as it goes. */
export type RunEvent =
  | { type: 'notice'; message: string }
  | { type: 'started'; run: Run }
  | { type: 'step'; step: StepRecord }
  | { type: 'log'; line: LogLine };

export const fellShort = ({ state }: Pick<Run, 'state'>): boolean =>
  state === 'failed' || state === 'cancelled' || state === 'interrupted';

/** Whether every mart is as fresh as the run was asked to make it. The exit code and the metrics follow this. */
export const succeeded = (run: Run): boolean =>
  run.state !== 'running' && !fellShort(run) && run.staleMarts.length === 0;

export const canRetry = (run: Run): boolean => run.action === 'build' && (fellShort(run) || run.state === 'partial');

export const fetches = ({ action, only }: Run, source: string): boolean =>
  action === 'build' && (only?.includes(source) ?? true);

/** The sources whose fetch stopped early to let other runs have their turn. */
export const unfinishedSources = ({ steps, staleSources }: RunWithSteps): string[] =>
  steps.flatMap(({ kind, subject, counts }) =>
    kind === 'fetch' && subject && counts?.remaining && !staleSources.includes(subject) ? [subject] : [],
  );
