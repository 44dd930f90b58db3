import type pg from 'pg';
import { countOf, formatCount } from '../../../core/format.ts';
import { inTransaction } from '../../../db/connections.ts';
import type { TableFile } from '../../../tables/table.ts';
import type { Contract } from '../../sources/contract.ts';
import { type StepContext, StepFailure, type StepResult } from '../../step.ts';
import { checksumOf } from '../checksum.ts';
import type { EarlyFile } from '../fetch/arriving-dump.ts';
import { type LoadCounts, type LoadRecord, writeLoadRecord } from '../load-records.ts';
import { recordScan } from '../rejects.ts';
import type { ScanJob } from '../scan/scan-job.ts';
import { Tally } from '../scan/tally.ts';
import type { SourceJob } from '../source-job.ts';
import { stagingTable } from './staging-table.ts';

/** One source's load step at work. */
export interface Load {
  client: pg.ClientBase;
  job: SourceJob;
  context: StepContext;
}

/** A load that is changing its table. */
export interface Staging extends Load {
  /** Gains one for each file begun, so that its rejects can be shown even if the load fails. */
  tallies: Tally[];
}

export type Scannable = Pick<EarlyFile, 'path' | 'bytes'> & Pick<TableFile, 'follow'>;

/** The rows of a file in COPY's format, reporting progress as they are read. */
export async function scanRows(
  { context, tallies }: Staging,
  { path, bytes, follow }: Scannable,
  scan: ScanJob,
): Promise<AsyncIterable<Buffer>> {
  // Imported late, so that a run in which nothing changed does not wait for the scanners and their libraries.
  const { scanFile } = await import('../scan/scan-file.ts');
  tallies.push(scan.tally);
  const onProgress = (done: number): void => {
    context.signal.throwIfAborted();
    context.progress({ done, total: bytes, unit: 'bytes' });
  };
  return scanFile(path, scan, { follow, onProgress });
}

/** `rowsChecksum` is of the values alone. */
export async function recordLoad(
  { client, job: { contract }, context }: Load,
  rowsChecksum: string,
  record: Omit<LoadRecord, 'source' | 'runId' | 'loadedAt' | 'checksum'>,
): Promise<void> {
  await client.query(`analyze ${stagingTable(contract)}`);
  const checksum = checksumOf([rowsChecksum, contract.columns.map(({ name, type }) => [name, type])]);
  await writeLoadRecord(client, { ...record, source: contract.name, runId: context.runId, checksum });
}

async function saveScan({ client, job, context }: Load, tallies: Tally[], refused: boolean): Promise<LoadCounts> {
  const { counts } = new Tally('');
  for (const tally of tallies)
    for (const name of Object.keys(counts) as (keyof LoadCounts)[]) counts[name] += tally.counts[name];
  const rejects = tallies.flatMap((tally) => tally.rejects);
  await recordScan(client, { source: job.contract.name, runId: context.runId, refused, counts }, rejects);
  return counts;
}

/** Changes a staging table and its record in one transaction. A gate that fails leaves only its rejects behind. */
export async function stage<T>(load: Load, work: (staging: Staging) => Promise<T>): Promise<T> {
  const { name } = load.job.contract;
  const tallies: Tally[] = [];
  try {
    const [result, { rejected }] = await inTransaction(
      load.client,
      async () => [await work({ ...load, tallies }), await saveScan(load, tallies, false)] as const,
    );
    const rows = `${countOf(rejected, 'row')} ${rejected === 1 ? 'was' : 'were'}`;
    if (rejected > 0) load.context.log('warn', `${name}: ${rows} set aside; "moviesgraph rejects ${name}" says why.`);
    return result;
  } catch (error) {
    if (error instanceof StepFailure && tallies.length > 0) await saveScan(load, tallies.slice(-1), true);
    throw error;
  }
}

export function resultOf({ builtIn, mode }: Contract, counts: LoadCounts, changed: boolean): StepResult {
  const ofWhich = (count: number, what: string): string => (count > 0 ? ` (${formatCount(count)} ${what})` : '');
  const skipped = builtIn || mode === 'replace' ? 'out of scope' : mode === 'append' ? 'already loaded' : 'repeated';
  const summary =
    `${formatCount(counts.read)} read: ${formatCount(counts.loaded)} loaded, ` +
    `${formatCount(counts.outOfScope)} ${skipped}${ofWhich(counts.unlisted, 'of an unlisted title')}, ` +
    `${formatCount(counts.rejected)} rejected${ofWhich(counts.duplicates, 'duplicate')}`;
  return { changed, summary: changed ? summary : `unchanged; ${summary}`, counts };
}
