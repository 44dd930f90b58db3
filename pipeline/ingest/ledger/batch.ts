import type { Contract } from '../../sources/contract.ts';
import type { SourceFile } from '../fetch/file-store.ts';
import type { Reading } from '../reading.ts';

/** A file's bytes, out of its gzip or its ZIP archive. */
export interface Content {
  bytes: number;
  checksum: string;
  /** False when the last line has no line break, and so may have been half written. */
  endsLine: boolean;
}

export interface Gap {
  at: number;
  bytes: number;
}

/** One delivery of a user's source: the bytes that were read, and how they were read. */
export interface Batch {
  id: number;
  /** A rollback holds a batch, and the user withdraws one. Either way it is kept, and not used. */
  state: 'active' | 'held' | 'withdrawn';
  /** The rollback that last held it, which must not hold it again once the user has restored it. */
  heldBy?: string;
  loadedAt: string;
  /** The name and the checksum of the file as it arrived. */
  name: string;
  checksum: string;
  /** Where its bytes are kept: its own file, or the start of a later one that grew from it, less any gap in that. */
  file: SourceFile;
  gap: Gap | null;
  /** Null for a batch that no later file can continue. */
  content: Content | null;
  /** The batch whose file this one's file begins with. This one is then only the lines from `firstLine` on. */
  grewFrom: number | null;
  firstLine: number;
  lastLine: number | null;
  /** A collector that asks from a watermark fetched it, so it may repeat the very rows of earlier such batches. */
  isFromWatermark: boolean;
  /** The contract's mode when it arrived. */
  mode: Contract['mode'];
  /** A file that was kept before there were ledgers has no columns here, and no `rows`, until it is next loaded. */
  reading: Reading;
  /** How many rows it added or replaced when it arrived. */
  rows: number | null;
  /** The highest value in it of the contract's watermark. */
  watermark: { column: string; value: string } | null;
}

export const isActive = ({ state }: Batch): boolean => state === 'active';

/** `place` is the checksum of where a source's rows are fetched from. */
export const isFrom = ({ file }: Batch, place: string | undefined): boolean => file.validators?.from === place;

/** A replacing batch is superseded by a later active one, unless a batch between them added to its rows. */
export function supersededAmong(batches: Batch[]): Batch[] {
  const superseded: Batch[] = [];
  let isReplaced = false;
  for (const batch of batches.toReversed()) {
    if (batch.mode !== 'replace') isReplaced = false;
    else if (isActive(batch) && isReplaced) superseded.unshift(batch);
    else isReplaced ||= isActive(batch);
  }
  return superseded;
}

/**
 * The batches that make a source's rows, and how they are merged. A contract that is changed to `replace` takes effect
 * only once a batch has passed its gates in that mode, so that the change alone loses no rows.
 */
export function batchesInUse(batches: Batch[], contract: Contract): { used: Batch[]; mode: Contract['mode'] } {
  const active = batches.filter(isActive);
  const latestMode = active.at(-1)?.mode ?? 'replace';
  if (contract.mode === 'replace' && latestMode === 'replace') return { used: active.slice(-1), mode: 'replace' };
  const superseded = new Set(supersededAmong(batches));
  const mode = contract.mode === 'replace' ? latestMode : contract.mode;
  return { used: active.filter((batch) => !superseded.has(batch)), mode: contract.key.length > 0 ? mode : 'append' };
}
