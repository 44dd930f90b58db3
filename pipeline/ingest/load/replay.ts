// A user's source is its active batches, merged in order. This makes its staging table so.
import { isDeepStrictEqual } from 'node:util';
import type { Contract } from '../../sources/contract.ts';
import { StepFailure } from '../../step.ts';
import { checksumOf } from '../checksum.ts';
import { type Batch, batchesInUse, isActive } from '../ledger/batch.ts';
import { withBytesOf } from '../ledger/growth.ts';
import type { LoadCounts, LoadLabels } from '../load-records.ts';
import { contractFor, readingOf } from '../reading.ts';
import { checkRejects } from './gates.ts';
import {
  BatchTally,
  createIncoming,
  excludeIncoming,
  fillIncoming,
  measureTable,
  mergeIncoming,
} from './merge-rows.ts';
import { type Load, recordLoad, type Staging, scanRows } from './stage.ts';
import { emptyStaging, stagingTable } from './staging-table.ts';

/** Raise it when the same batches would be staged differently, so that an upgrade loads them again. */
const SCAN_VERSION = 2;
const NO_END = 2 ** 31 - 1;

export interface Span {
  batch: Batch;
  /** Short of the file's end when a later batch has the whole of a line that was half written in this one. */
  lastLine: number;
  /** The held and withdrawn batches whose very rows a collector may have fetched again, and which must stay out. */
  excluded: Batch[];
}

export interface Replay {
  /** Today's, with the mode in which the batches are merged. */
  contract: Contract;
  spans: Span[];
}

export function planReplay(batches: Batch[], contract: Contract): Replay {
  const { used, mode } = batchesInUse(batches, contract);
  const starts = new Set(used.map(({ grewFrom, firstLine }) => `${grewFrom} ${firstLine}`));
  const withheld = batches.filter((batch) => batch.isFromWatermark && !isActive(batch));
  const spans = used.map((batch) => ({
    batch,
    lastLine: batch.lastLine && starts.has(`${batch.id} ${batch.lastLine}`) ? batch.lastLine - 1 : NO_END,
    excluded: withheld.filter(({ id }) => batch.isFromWatermark && id < batch.id),
  }));
  return { contract: { ...contract, mode }, spans };
}

export function fingerprintOf({ contract, spans }: Replay): string {
  const contents = spans.map(({ batch, lastLine, excluded }) => [
    batch.checksum,
    batch.firstLine,
    lastLine,
    batch.reading,
    excluded.map(({ id }) => id),
  ]);
  return checksumOf([
    SCAN_VERSION,
    contract.mode,
    contract.key,
    contract.watermark,
    readingOf(contract).columns,
    contents,
  ]);
}

export function labelsOf(batches: Batch[]): LoadLabels {
  const files = batches.filter(isActive).map(({ id, checksum }) => ({ checksum, batch: id }));
  return { files, originKind: null, origin: null, snapshotDate: null };
}

/** Batches that grew one from another are read in one scan, or a year of nights would take 365 scans of one file. */
function groupByScan(spans: Span[]): [Span, ...Span[]][] {
  const groups: [Span, ...Span[]][] = [];
  for (const span of spans) {
    const group = groups.at(-1);
    const [before, { batch, excluded }] = [group?.at(-1), span];
    const isAlike = before && isDeepStrictEqual([batch.reading, excluded], [before.batch.reading, before.excluded]);
    if (isAlike && batch.grewFrom === before.batch.id) group?.push(span);
    else groups.push([span]);
  }
  return groups;
}

function scanBatch(staging: Staging, today: Contract, batch: Batch, tally: BatchTally, isKept: boolean): Promise<void> {
  const scan = { contract: contractFor(batch.reading, today), tally, scope: null, isKept };
  return withBytesOf(batch, staging.job.store, async (path) =>
    fillIncoming(staging.client, tally, await scanRows(staging, { path, bytes: batch.file.bytes }, scan)),
  );
}

/** Merges one scan's worth of batches. An old batch may lack a column that the contract has gained since. */
export async function mergeSpans(
  staging: Staging,
  today: Contract,
  [first, ...rest]: [Span, ...Span[]],
  isNew: boolean,
): Promise<{ tally: BatchTally; watermark: string | null }> {
  const { client } = staging;
  const { batch, lastLine, excluded } = rest.at(-1) ?? first;
  for (const other of excluded) {
    const unreported = new BatchTally(other.name, { first: 0, last: NO_END, firstGrown: NO_END });
    await scanBatch({ ...staging, tallies: [] }, today, other, unreported, true);
    await excludeIncoming(client, today);
  }
  const firstGrown = first.batch.firstLine || (rest[0]?.batch.firstLine ?? NO_END);
  const name = isNew ? batch.name : `${batch.name} (batch ${batch.id})`;
  const tally = new BatchTally(name, { first: first.batch.firstLine, last: lastLine, firstGrown });
  await scanBatch(staging, today, batch, tally, !isNew);
  const contract = contractFor(batch.reading, today);
  // A file kept before there were ledgers has no last line. It replaced rows whatever their watermarks, and still does.
  const mayGoBack = !isNew && first.batch.lastLine === null;
  const merge = { client, contract, tally, mayGoBack, isFromWatermark: batch.isFromWatermark };
  return { tally, watermark: await mergeIncoming(merge) };
}

/**
 * A row that conflicts with an earlier batch is no sign of a damaged file, so only a contract's own
 * limit counts it.
 */
export function checkBatchRejects(contract: Contract, tally: BatchTally): void {
  const rejected = tally.rejected - (contract.maxRejects === undefined ? tally.conflicts : 0);
  checkRejects(contract, { ...tally, rejected, checked: tally.counts.read - tally.others });
}

async function mergeKept(staging: Staging, contract: Contract, group: [Span, ...Span[]]): Promise<BatchTally> {
  const { store } = staging.job;
  const { id, file, reading } = (group.at(-1) as Span).batch;
  const path = store.pathOf(file);
  if (!(await store.verify(file))) {
    throw new StepFailure(
      `${contract.name}: the kept file ${path} is gone or changed; restore it from a backup, or withdraw batch ${id}.`,
    );
  }
  try {
    const { tally } = await mergeSpans(staging, contract, group, false);
    // It has passed this gate once, and only a new type or a new key can make it lose more rows.
    const isStricter = (now: Contract['columns'][number]): boolean =>
      !reading.columns.some(
        ({ name, type, required }) => name === now.name && type === now.type && (required || !now.required),
      );
    if (contract.columns.some(isStricter)) checkBatchRejects(contract, tally);
    return tally;
  } catch (error) {
    if (!(error instanceof StepFailure)) throw error;
    // No longer a BadFile, which would have the source's present file taken for refused.
    throw new StepFailure(error.message.replace(/\.$/, `, in batch ${id}, which is kept in ${path}.`), error.details);
  }
}

/**
 * Readies the table for more batches, filling it again unless it holds these already. Gives each
 * scan's tally by batch.
 */
export async function replay(staging: Staging, plan: Replay, isStaged: boolean): Promise<Map<number, BatchTally>> {
  const tallies = new Map<number, BatchTally>();
  if (!isStaged) await emptyStaging(staging.client, plan.contract);
  await createIncoming(staging.client, plan.contract);
  for (const group of isStaged ? [] : groupByScan(plan.spans)) {
    tallies.set(group[0].batch.id, await mergeKept(staging, plan.contract, group));
  }
  return tallies;
}

/** Records that the table holds the active ones of these batches. */
export async function recordBatches(load: Load, batches: Batch[], counts: LoadCounts): Promise<void> {
  const { contract } = load.job;
  const { rows, checksum } = await measureTable(load.client, stagingTable(contract));
  const fingerprint = fingerprintOf(planReplay(batches, contract));
  await recordLoad(load, checksum, {
    ...labelsOf(batches),
    fingerprint,
    scopeChecksum: '',
    counts,
    stagedRows: rows,
    idsWanted: null,
  });
}
