import type { Database } from '../../db/connections.ts';
import type { Config } from '../config.ts';
import type { Contract } from '../sources/contract.ts';
import type { Step } from '../step.ts';
import type { Origin } from './origin.ts';

export interface IngestOptions {
  database: Database;
  dataDir: string;
  config: Config;
  contracts: Contract[];
  origin: Origin;
  allowShrink?: boolean;
  /** How long a download may go without a byte. */
  stallMs?: number;
}

/** `fetch:SOURCE` and `load:SOURCE` for each source, and `keep`, which follows `publish`. */
export function planIngest(_options: IngestOptions): Step[] {
  throw new Error('Sources cannot be loaded yet.');
}
