import { StepFailure, type StepResult } from '../../step.ts';
import { checksumOf } from '../checksum.ts';
import { fetchDump } from '../fetch/fetch-file.ts';
import { type SourceFile, stampOf } from '../fetch/file-store.ts';
import { type LoadCounts, type LoadLabels, type LoadRecord, readLoad, relabelLoad } from '../load-records.ts';
import { isUrl } from '../origin.ts';
import { readingOf } from '../reading.ts';
import { forgetRefusedScan } from '../rejects.ts';
import { createYielded, settingOf } from '../scan/scope.ts';
import { Tally } from '../scan/tally.ts';
import { isDatedByServer } from '../snapshot.ts';
import type { SourceJob } from '../source-job.ts';
import { copyRows } from './copy-rows.ts';
import { checkDumpIsWhole } from './cut-file.ts';
import { checkPeopleFound, checkRejects, checkSize } from './gates.ts';
import { readIds, readIdsChecksum, writeIds } from './id-sets.ts';
import { type Load, recordLoad, resultOf, type Scannable, type Staging, scanRows, stage } from './stage.ts';
import { emptyStaging, stagingTable } from './staging-table.ts';

/** Raise it when the same dump and contract would be staged differently, so that an upgrade loads them again. */
const SCAN_VERSION = 1;

type Plan = LoadLabels & Pick<LoadRecord, 'fingerprint' | 'scopeChecksum'>;

/** The settings that decide which rows a source keeps, its parents' included. */
function scopeSettings({ contract, config, parent }: SourceJob): unknown[] {
  return [...contract.columns.map((column) => settingOf(column, config)), parent && scopeSettings(parent)];
}

async function planLoad({ client, job }: Load, file: SourceFile | null): Promise<Plan> {
  const { contract, parent, origin } = job;
  const ids = file && parent && (await readIdsChecksum(client, parent.contract.name));
  if (file && parent && !ids) throw new StepFailure(`${contract.name} needs ${parent.contract.name} loaded first.`);
  const scopeChecksum = checksumOf(file && scopeSettings(job));
  const { mode, key, watermark, format } = contract;
  const { columns } = readingOf(contract);
  const contents = file ? [[file.checksum, format]] : [];
  return {
    fingerprint: checksumOf([SCAN_VERSION, mode, key, watermark, columns, scopeChecksum, ids, contents]),
    scopeChecksum,
    files: file ? [{ checksum: file.checksum, batch: null }] : [],
    originKind: file && origin.kind,
    origin: file && origin.label,
    snapshotDate: file?.date ?? null,
  };
}

/** The gates judge a load that is reused too, since the run that made it may have accepted it and then failed. */
async function checkLoad(
  job: SourceJob,
  file: SourceFile,
  load: Pick<LoadRecord, 'counts' | 'scopeChecksum' | 'idsWanted'>,
): Promise<void> {
  checkSize(job, load);
  checkPeopleFound(job, load);
  await checkDumpIsWhole(job, file, load.counts);
}

interface OpenDump extends Scannable {
  name: string;
  /** Called after the scan. Gives the file as it was fetched, or null if the scan has read other bytes. */
  confirm(): Promise<SourceFile | null>;
}

/** A dump goes straight into its table: the scan checks its scope and its key. */
export async function copyDump(staging: Staging, dump: OpenDump): Promise<LoadCounts> {
  const { client, job } = staging;
  const { contract, parent, config } = job;
  const among = parent && (await readIds(client, parent.contract.name));
  const scope = { settings: config, among, yielded: createYielded(contract) };
  const tally = new Tally(dump.name);
  await emptyStaging(client, contract);
  const scan = await scanRows(staging, dump, { contract, tally, scope, isKept: false });
  const { rows, checksum } = await copyRows(client, stagingTable(contract), scan);
  const file = await dump.confirm();
  if (!file)
    throw new StepFailure(`${contract.name}: ${dump.name} changed while it was being read.`, { transient: true });
  if (rows !== tally.loaded) {
    throw new StepFailure(`${contract.name}: the scan sent ${tally.loaded} rows, but staging took ${rows}.`);
  }
  checkRejects(contract, { ...tally, checked: tally.loaded + tally.rejected });
  const plan = await planLoad(staging, file);
  const record = { ...plan, counts: tally.counts, stagedRows: rows, idsWanted: among?.inScope.size ?? null };
  await checkLoad(job, file, record);
  await recordLoad(staging, checksum, record);
  await forgetRefusedScan(client, contract.name);
  if (scope.yielded) await writeIds(client, contract.name, scope.yielded);
  return record.counts;
}

/** Leaves empty the table of a source that the config has turned off. */
export async function loadNothing(load: Load): Promise<StepResult> {
  const { contract } = load.job;
  const plan = await planLoad(load, null);
  const staged = await readLoad(load.client, contract.name);
  const { counts } = new Tally('');
  if (staged?.fingerprint !== plan.fingerprint) {
    await stage(load, async () => {
      await emptyStaging(load.client, contract);
      await recordLoad(load, '', { ...plan, counts, stagedRows: 0, idsWanted: null });
    });
  }
  const wanted = contract.setting === 'episodes' ? 'episodes' : 'local titles';
  return { changed: Boolean(staged?.stagedRows), summary: `off: the config asks for no ${wanted}`, counts };
}

/**
 * Makes the table of one of IMDb's sources match a dump, its contract and the scope, scanning only if
 * one has changed.
 */
export async function loadDump(load: Load, dump: SourceFile): Promise<StepResult> {
  const { client, job, context } = load;
  const { contract, store, origin } = job;
  const plan = await planLoad(load, dump);
  const staged = await readLoad(client, contract.name);
  if (staged?.fingerprint === plan.fingerprint) {
    await checkLoad(job, dump, staged);
    // Copying the same file into a folder again does not make it any fresher.
    const keepsDate = staged.originKind === origin.kind && !isDatedByServer(origin.kind);
    await relabelLoad(client, contract.name, { ...plan, snapshotDate: (keepsDate ? staged : plan).snapshotDate });
    await forgetRefusedScan(client, contract.name);
    return resultOf(contract, staged.counts, false);
  }
  const file = await store.verify(dump);
  if (file) {
    const path = store.pathOf(file);
    const confirm: OpenDump['confirm'] = async () => ((await stampOf(path)) === file.stamp ? file : null);
    return resultOf(contract, await stage(load, (staging) => copyDump(staging, { ...file, path, confirm })), true);
  }
  if (isUrl(origin.location)) {
    throw new StepFailure(
      `${contract.name}: ${store.pathOf(dump)} is gone or changed; a whole build downloads it again.`,
    );
  }
  return loadDump(load, (await fetchDump(job, context)).file);
}
