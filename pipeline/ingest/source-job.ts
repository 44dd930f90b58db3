import type { Database } from '../../db/connections.ts';
import type { Config } from '../config.ts';
import type { Contract } from '../sources/contract.ts';
import type { StepContext } from '../step.ts';
import type { FileStore } from './fetch/file-store.ts';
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

/** What one source's steps work from. */
export interface SourceJob extends IngestOptions {
  contract: Contract;
  store: FileStore;
  /** The source whose ids scope this one's rows. */
  parent: SourceJob | null;
  /** False for title.akas while the config asks for no local titles. Its table then stays empty. */
  isOn: boolean;
  /** Called before a dump's first download. */
  showLicence(context: StepContext): void;
}
