import { isDeepStrictEqual } from 'node:util';
import type { StepResult } from '../../step.ts';
import { BadFile, notingRefusal } from '../bad-file.ts';
import type { SourceFile } from '../fetch/file-store.ts';
import { type Arrival, addBatch, findWithheld, isLoaded, proposeBatch } from '../ledger/arrival.ts';
import { type Batch, isActive, isFrom } from '../ledger/batch.ts';
import { changeBatches, changeLedger, discardFiles, type Ledger, readLedger } from '../ledger/ledger.ts';
import { type LoadCounts, readLoad, relabelLoad } from '../load-records.ts';
import { contractFor, readingOf } from '../reading.ts';
import { forgetRefusedScan } from '../rejects.ts';
import { Tally } from '../scan/tally.ts';
import { checkFileIsWhole } from './cut-file.ts';
import { checkHistory, checkModeChange, checkSize } from './gates.ts';
import type { BatchTally } from './merge-rows.ts';
import {
  checkBatchRejects,
  fingerprintOf,
  labelsOf,
  mergeSpans,
  planReplay,
  recordBatches,
  replay,
  type Span,
} from './replay.ts';
import { type Load, resultOf, stage } from './stage.ts';

/**
 * A file that was kept before there was a ledger has always been read under the present contract,
 * which becomes its own.
 */
async function openLedger({ client, job: { store, contract } }: Load): Promise<Ledger> {
  const ledger = await readLedger(store);
  const isAdopted = ({ reading }: Batch): boolean => reading.columns.length > 0;
  if (ledger.batches.every(isAdopted)) return ledger;
  return changeBatches(client, store, (batch) => {
    const mode = batch.mode === 'append' && contract.mode === 'upsert' ? contract.mode : batch.mode;
    return isAdopted(batch) ? null : { mode, reading: readingOf({ ...contract, format: batch.reading.format }) };
  });
}

/** Files that were kept before there was a ledger are counted when they are first read again. */
async function countKept({ client, job }: Load, batches: Batch[], tallies: Map<number, BatchTally>): Promise<void> {
  if (!batches.some(({ id, rows }) => rows === null && tallies.has(id))) return;
  await changeBatches(client, job.store, ({ id, rows }) => ({ rows: rows ?? tallies.get(id)?.loaded ?? null }));
}

/**
 * Adds a file to the table and, if it passes its gates, to the ledger. The ledger is written first: a table that lags
 * behind it is filled again, but the sender may never send the file again. Gives null if the file is not new.
 */
async function admit(load: Load, arrival: Arrival): Promise<LoadCounts | null> {
  const { client, job, context } = load;
  const { contract, store } = job;
  const ledger = await readLedger(store);
  if (isLoaded(ledger, arrival, contract.mode)) {
    if (ledger.lastArrival !== arrival.file.checksum)
      await changeLedger(client, store, () => ({ lastArrival: arrival.file.checksum }));
    return null;
  }
  const withheld = findWithheld(ledger, arrival, contract.mode);
  if (withheld?.state === 'withdrawn') {
    context.log('info', `${contract.name}: ${arrival.file.name} is batch ${withheld.id}, which is withdrawn.`);
  }
  if (withheld) return null;

  const { proposed, growth } = await proposeBatch(job, ledger, arrival);
  checkModeChange(job, ledger.batches, proposed);
  const plan = planReplay([...ledger.batches, proposed], contract);
  const earlier = { ...plan, spans: plan.spans.slice(0, -1) };
  const isStaged = (await readLoad(client, contract.name))?.fingerprint === fingerprintOf(earlier);
  return stage(load, async (staging) => {
    const replayed = await replay(staging, earlier, isStaged);
    const { tally, watermark } = await mergeSpans(staging, plan.contract, [plan.spans.at(-1) as Span], true);
    for (const note of tally.notes) context.log('warn', `${contract.name}: ${note}`);
    checkBatchRejects(contract, tally);
    checkSize(job, { counts: tally.counts, scopeChecksum: '' });
    await checkFileIsWhole(job, arrival.file, tally);
    const batch = {
      ...proposed,
      lastLine: tally.lastLine,
      rows: tally.loaded,
      watermark: watermark && contract.watermark ? { column: contract.watermark, value: watermark } : null,
    };
    await countKept(load, ledger.batches, replayed);
    await changeLedger(client, store, (latest) => addBatch(latest, batch, growth));
    await recordBatches(load, [...ledger.batches, batch], tally.counts);
    return tally.counts;
  });
}

/** Files that were fetched by a run that then ended early, and that the source has since replaced. */
async function admitWaiting(load: Load): Promise<LoadCounts | null> {
  const { contract, store } = load.job;
  let counts: LoadCounts | null = null;
  const { waiting = [] } = await store.read();
  for (const [at, { file, reading = readingOf(contract) }] of waiting.entries()) {
    try {
      counts = (await admit(load, { file, reading })) ?? counts;
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      load.context.log('warn', `The file that an earlier run fetched is refused. ${error.message}`);
    }
    await store.update({ waiting: waiting.slice(at + 1) });
    await discardFiles(store, [file]);
  }
  return counts;
}

function warnOfHeld({ job: { contract }, context }: Load, batches: Batch[]): void {
  const { name } = contract;
  for (const { id, name: file } of batches.filter(({ state }) => state === 'held')) {
    const choice = `"moviesgraph source restore ${name} ${id}" uses it again, and "source withdraw ${name} ${id}" leaves it out`;
    context.log('warn', `${name}: batch ${id} (${file}) is held, since its run was rolled back; ${choice}.`);
  }
}

/** Makes a user's source's table match the active batches of its ledger, and takes in no new file. */
export async function loadKeptBatches(load: Load): Promise<StepResult> {
  const { client, job } = load;
  const { contract } = job;
  const { batches } = await openLedger(load);
  checkHistory(job, batches, null);
  warnOfHeld(load, batches);
  const plan = planReplay(batches, contract);
  const staged = await readLoad(client, contract.name);
  if (staged?.fingerprint === fingerprintOf(plan)) {
    await relabelLoad(client, contract.name, labelsOf(batches));
    return resultOf(contract, staged.counts, false);
  }
  return stage(load, async (staging) => {
    const tallies = await replay(staging, plan, false);
    const { counts } = staging.tallies.at(-1) ?? new Tally('');
    // Today's types may lose rows that the batch once gave. Going back to a smaller batch is the user's own choice.
    const rowsAtFirst = plan.spans[0]?.batch.rows ?? job.served?.counts.loaded ?? 0;
    if (plan.contract.mode === 'replace' && tallies.size > 0 && counts.loaded < rowsAtFirst)
      checkSize(job, { counts, scopeChecksum: '' });
    await countKept(load, batches, tallies);
    await recordBatches(load, batches, counts);
    return resultOf(contract, counts, true);
  });
}

/** Whoever mends a contract and builds expects the rows to change, so say why they do not. */
function warnOfOldReading({ job: { contract }, context }: Load, batches: Batch[]): void {
  const latest = batches.findLast(isActive);
  if (!latest || contract.mode === 'replace') return;
  const asRead = readingOf(contractFor(latest.reading, contract));
  if (isDeepStrictEqual(asRead, readingOf(contractFor(readingOf(contract), contract)))) return;
  context.log(
    'warn',
    `${contract.name}: batch ${latest.id} is read as it was first read, and the changed contract applies from the next file; ` +
      `"moviesgraph source reread ${contract.name}" applies it to the old ones too.`,
  );
}

/** A source that comes back goes on from its batches. Another that has merely been given its name must not. */
async function leaveNamesake(
  { client, job: { contract, store }, context }: Load,
  { batches }: Ledger,
  file: SourceFile,
): Promise<void> {
  if (!batches.some((batch) => batch.checksum === file.checksum || isFrom(batch, file.validators?.from))) {
    await changeBatches(client, store, () => ({ state: 'withdrawn', isFromWatermark: false }));
    const { name } = contract;
    context.log(
      'warn',
      `${name}: the batches of a removed source of this name are withdrawn; "moviesgraph source batches ${name}" lists them.`,
    );
  }
  await changeLedger(client, store, () => ({ isRemoved: undefined }));
}

/** Takes in what has been fetched for a user's source, and makes its table match its ledger. */
export async function loadBatches(load: Load): Promise<StepResult> {
  const { contract, store } = load.job;
  const { current: file } = await store.read();
  const ledger = await openLedger(load);
  checkHistory(load.job, ledger.batches, file);
  if (ledger.isRemoved && file) await leaveNamesake(load, ledger, file);
  const earlier = await admitWaiting(load);
  const counts = file && (await notingRefusal(store, () => admit(load, { file, reading: readingOf(contract) })));
  await forgetRefusedScan(load.client, contract.name);
  warnOfOldReading(load, (await readLedger(store)).batches);
  const kept = await loadKeptBatches(load);
  const admitted = counts ?? earlier;
  return admitted ? resultOf(contract, admitted, true) : kept;
}
