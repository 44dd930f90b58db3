import { parentPort, workerData } from 'node:worker_threads';
import type { ImportOrder, ImportOutcome } from './import-apart.ts';
import { finishImport, prepareImport } from './import-list.ts';
import { AmbiguityError, ListError } from './list-error.ts';
import { ListStore } from './list-store.ts';
import { withMarts } from './with-marts.ts';

async function carryOut({ folder, databaseUrl, file, options, unmatchedShown }: ImportOrder): Promise<ImportOutcome> {
  const store = new ListStore(folder);
  try {
    const prepared = await prepareImport(store, file, options);
    return { report: await withMarts(databaseUrl, (marts) => finishImport(store, marts, prepared, unmatchedShown)) };
  } catch (error) {
    if (error instanceof AmbiguityError) return { fault: error.doubt, option: error.option };
    if (error instanceof ListError) return { fault: error.message };
    throw error;
  }
}

parentPort?.postMessage(await carryOut(workerData));
