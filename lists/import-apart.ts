import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { siblingScript } from '../core/sibling-script.ts';
import { AmbiguityError, ListError } from './list-error.ts';
import type { ListFile } from './reading/read-list.ts';
import type { ImportOption, ImportOptions, ImportReport } from './schemas.ts';

export interface ImportOrder {
  folder: string;
  databaseUrl: string;
  file: ListFile;
  options: ImportOptions;
  /** How many unmatched rows the report holds at most. */
  unmatchedShown: number;
}

/** An error loses its class between threads, so the user's own faults cross as data. */
export type ImportOutcome = { report: ImportReport } | { fault: string; option?: ImportOption };

const WORKER = siblingScript('import-worker', import.meta.url);

/** Imports in a thread of its own: a server's other requests go on meanwhile, and it keeps none of the memory. */
export async function importApart(order: ImportOrder, signal: AbortSignal): Promise<ImportReport> {
  const worker = new Worker(WORKER, { workerData: order });
  const [outcome] = (await once(worker, 'message', { signal }).finally(() => worker.terminate())) as [ImportOutcome];
  if ('report' in outcome) return outcome.report;
  throw outcome.option ? new AmbiguityError(outcome.fault, outcome.option) : new ListError(outcome.fault);
}
