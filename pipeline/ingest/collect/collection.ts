import type { Database } from '../../../db/connections.ts';
import type { Contract } from '../../sources/contract.ts';
import type { Variables } from '../../sources/variables.ts';
import type { StepContext } from '../../step.ts';

/** One fetch of a source that is not simply a file. */
export interface Collection {
  contract: Contract;
  /** The config file's folder. */
  folder: string | null;
  variables: Variables;
  /** MoviesGraph's own, which only `each` reads. */
  database?: Database;
  /** The source's folder in the data folder, for what a collector keeps between runs. */
  workFolder: string;
  /** The highest value of the watermark column that is loaded. */
  watermark: string | null;
  /** `source add` needs only about this many rows. */
  sampleRows?: number;
  stallMs?: number;
  firstRetryMs?: number;
}

export type Context = Pick<StepContext, 'signal' | 'log' | 'progress'>;

export interface Report {
  /** One phrase for people, such as "3 pages". */
  summary?: string;
  /** How many of the rows of `each` are left for another run. */
  remaining?: number;
}

/** Gives the content of the file. If it throws, even after the last of that content, nothing is loaded. */
export type Collector = (collection: Collection, context: Context) => AsyncGenerator<Buffer | string, Report>;
