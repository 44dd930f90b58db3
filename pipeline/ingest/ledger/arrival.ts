import { isDeepStrictEqual } from 'node:util';
import { type Contract, fileSettingsOf } from '../../sources/contract.ts';
import { isCollected, placeOf } from '../collect/collect.ts';
import type { SourceFile } from '../fetch/file-store.ts';
import type { Reading } from '../reading.ts';
import type { SourceJob } from '../source-job.ts';
import { type Batch, isActive, isFrom } from './batch.ts';
import { findGrowth, type Growth, moveInto } from './growth.ts';
import type { Ledger } from './ledger.ts';

/** A file that has been fetched, and the way in which the contract then said to read it. */
export interface Arrival {
  file: SourceFile;
  reading: Reading;
}

/**
 * Whether the source's rows already take account of this file. One that replaces is read again when
 * its contract changes.
 */
export function isLoaded({ batches, lastArrival }: Ledger, { file, reading }: Arrival, mode: Batch['mode']): boolean {
  const latest = batches.findLast(isActive);
  const isLatest = latest?.checksum === file.checksum;
  if (mode === 'replace') return isLatest && latest.mode === 'replace' && isDeepStrictEqual(latest.reading, reading);
  const wasLoaded = batches.some((batch) => isActive(batch) && batch.checksum === file.checksum);
  return isLatest || (wasLoaded && lastArrival === file.checksum);
}

/** The batch that keeps this file out. A replacing file that is in use may still be read in a way not yet tried. */
export function findWithheld({ batches }: Ledger, { file, reading }: Arrival, mode: Batch['mode']): Batch | undefined {
  const twins = batches.filter(({ checksum }) => checksum === file.checksum);
  const isReread = mode === 'replace' && twins.some(isActive);
  return twins.findLast((batch) => !isActive(batch) && (!isReread || isDeepStrictEqual(batch.reading, reading)));
}

/** The value from which a collector is to ask for rows. It asks again for those of batches that are not in use. */
export function watermarkOf({ batches, isRemoved }: Ledger, contract: Contract): string | null {
  const { mode, watermark } = contract;
  if (isRemoved && !batches.some((batch) => isFrom(batch, placeOf(contract)))) return null;
  const latest = batches.findLast((batch) => isActive(batch) && batch.watermark?.column === watermark);
  return mode === 'replace' ? null : (latest?.watermark?.value ?? null);
}

/** A file continues a batch only if no rows have come from elsewhere since: it may be meant to put those right. */
function continuable(batches: Batch[], reading: Reading): Batch[] {
  const since = batches.findLastIndex((batch) => isActive(batch) && batch.rows !== 0);
  const isAlike = (other: Reading): boolean => isDeepStrictEqual(fileSettingsOf(other), fileSettingsOf(reading));
  return batches.slice(Math.max(since, 0)).filter((batch) => batch.lastLine && isAlike(batch.reading));
}

/** The batch that a file would be. Its scan gives its last line, its rows and its watermark. */
export async function proposeBatch(
  { contract, store }: SourceJob,
  { batches }: Ledger,
  arrival: Arrival,
): Promise<{ proposed: Batch; growth: Growth | null }> {
  const { file, reading } = arrival;
  const { mode } = contract;
  const growth =
    mode === 'replace' ? null : await findGrowth(store.pathOf(file), reading, continuable(batches, reading));
  const base = growth?.gap ? null : growth?.base;
  const proposed: Batch = {
    id: (batches.at(-1)?.id ?? 0) + 1,
    state: 'active',
    loadedAt: new Date().toISOString(),
    name: file.name,
    checksum: file.checksum,
    file,
    gap: null,
    content: growth?.content ?? null,
    grewFrom: base?.id ?? null,
    firstLine: base?.lastLine ? base.lastLine + (growth?.completesLine ? 0 : 1) : 0,
    lastLine: null,
    isFromWatermark: mode !== 'replace' && Boolean(contract.watermark) && isCollected(contract),
    mode,
    reading,
    rows: null,
    watermark: null,
  };
  return { proposed, growth };
}

export function addBatch({ batches }: Ledger, batch: Batch, growth: Growth | null): Ledger {
  const earlier = batches.map((other) => (growth ? moveInto(batch.file, growth, other) : other));
  return { batches: [...earlier, batch], lastArrival: batch.checksum };
}
