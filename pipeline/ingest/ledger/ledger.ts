import { join } from 'node:path';
import type pg from 'pg';
import { LOCKS } from '../../../db/locks.ts';
import type { FileStore, KeptFile, SourceFile } from '../fetch/file-store.ts';
import { readState, writeState } from '../state-file.ts';
import type { Batch } from './batch.ts';

/** The history of a user's source. It is in the data folder, from which the database can always be filled again. */
export interface Ledger {
  /** Oldest first. */
  batches: Batch[];
  /** The checksum of the last file that passed its gates, so that a file which stays in place arrives only once. */
  lastArrival: string | null;
  /** Set while no contract has the source's name. */
  isRemoved?: boolean;
}

const fileIn = ({ folder }: FileStore): string => join(folder, 'ledger.json');

/** Before there were ledgers, a source's store listed the files that had been published. */
function ledgerOf(kept: KeptFile[]): Ledger {
  const batches = kept.map(
    ({ format = 'csv', accumulated, ...file }, at): Batch => ({
      id: at + 1,
      state: 'active',
      loadedAt: new Date(Number(file.stamp.split(' ')[2]) / 1e6).toISOString(),
      name: file.name,
      checksum: file.checksum,
      file,
      gap: null,
      content: null,
      grewFrom: null,
      firstLine: 0,
      lastLine: null,
      isFromWatermark: false,
      mode: accumulated ? 'append' : 'replace',
      reading: { format, columns: [] },
      rows: null,
      watermark: null,
    }),
  );
  return { batches, lastArrival: kept.at(-1)?.checksum ?? null };
}

export async function readLedger(store: FileStore): Promise<Ledger> {
  return (await readState<Ledger>(fileIn(store))) ?? ledgerOf((await store.read()).kept);
}

/** Deletes those of the files that neither the store nor the ledger needs. */
export async function discardFiles(store: FileStore, files: SourceFile[]): Promise<void> {
  const needed = new Set((await readLedger(store)).batches.map(({ file }) => file.path));
  await store.discard(files.filter(({ path }) => !needed.has(path)));
}

/** Changes a ledger under a lock, since a user may withdraw a batch while a run is adding one. */
export async function changeLedger(
  client: pg.ClientBase,
  store: FileStore,
  change: (ledger: Ledger) => Partial<Ledger>,
): Promise<Ledger> {
  await client.query('select pg_advisory_lock($1)', [LOCKS.ledger]);
  try {
    const before = await readLedger(store);
    const after = { ...before, ...change(before) };
    if (JSON.stringify(after) === JSON.stringify(before)) return before;
    await writeState(fileIn(store), after);
    await store.update({ kept: [] });
    await discardFiles(
      store,
      before.batches.map(({ file }) => file),
    );
    return after;
  } finally {
    await client.query('select pg_advisory_unlock($1)', [LOCKS.ledger]);
  }
}

/** `change` gives what is to differ in a batch, or nothing. */
export const changeBatches = (
  client: pg.ClientBase,
  store: FileStore,
  change: (batch: Batch) => Partial<Batch> | null,
): Promise<Ledger> =>
  changeLedger(client, store, ({ batches }) => ({ batches: batches.map((batch) => ({ ...batch, ...change(batch) })) }));
