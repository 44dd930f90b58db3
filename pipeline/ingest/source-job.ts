import type { Database } from '../../db/connections.ts';
import type { Config } from '../config.ts';
import type { PublishedSource } from '../manifest.ts';
import type { Contract } from '../sources/contract.ts';
import type { StepContext } from '../step.ts';
import type { ArrivingDump } from './fetch/arriving-dump.ts';
import type { FileStore } from './fetch/file-store.ts';
import type { Origin } from './origin.ts';

/** What one source's steps work from. */
export interface SourceJob {
  database: Database;
  config: Config;
  origin: Origin;
  contract: Contract;
  store: FileStore;
  /** Shared by the sources that read the same one of IMDb's files. */
  arriving: ArrivingDump;
  /** The source whose ids scope this one's rows. */
  parent: SourceJob | null;
  /** False while the config's setting that it needs is off. Its table then stays empty. */
  isOn: boolean;
  /** What it gave to the build being served, which is what its gates compare with. */
  served: PublishedSource | undefined;
  /** Whether the operator has waived its gates for this run. */
  isAccepted: boolean;
  /** How long a download may go without a byte. */
  stallMs?: number;
  /** Called before a dump's first download. */
  showLicence(context: StepContext): void;
}
