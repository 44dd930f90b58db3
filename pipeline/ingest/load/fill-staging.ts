import type pg from 'pg';
import { type StepContext, StepFailure } from '../../step.ts';
import { stampOf } from '../fetch/file-store.ts';
import { scanFile } from '../scan/scan-file.ts';
import { createYielded, type Ids, type Scope } from '../scan/scope.ts';
import { Tally } from '../scan/tally.ts';
import type { SourceJob } from '../source-job.ts';
import { copyRows } from './copy-rows.ts';
import { checkRejects } from './gates.ts';
import { readIds } from './id-sets.ts';
import { measureTable, mergeRows } from './merge-rows.ts';
import type { InputFile } from './plan-load.ts';
import { stagingTable } from './staging-table.ts';

export interface Fill {
  client: pg.ClientBase;
  job: SourceJob;
  context: StepContext;
  /** Gains one for each file begun, so that its rejects can be shown even if the load fails. */
  tallies: Tally[];
}

export interface Filled {
  rows: number;
  checksum: string;
  yielded: Ids | null;
}

function scanOf(
  { job, context }: Fill,
  file: InputFile,
  tally: Tally,
  scope: Scope | null,
  isKept = false,
): AsyncIterable<Buffer> {
  const contract = { ...job.contract, format: file.format };
  const onProgress = (done: number): void => {
    context.signal.throwIfAborted();
    context.progress({ done, total: file.bytes, unit: 'bytes' });
  };
  return scanFile(job.store.pathOf(file), { contract, tally, scope, isKept }, onProgress);
}

/** One of IMDb's dumps goes straight into its table: the scan has already checked its scope and its key. */
async function copyDump(fill: Fill, file: InputFile): Promise<Filled> {
  const { client, job, tallies } = fill;
  const { contract, parent, config, store } = job;
  const among = parent && (await readIds(client, parent.contract.name));
  const scope = { settings: config, among, yielded: createYielded(contract) };
  const tally = new Tally(file.name);
  tallies.push(tally);
  const copied = await copyRows(client, stagingTable(contract), scanOf(fill, file, tally, scope));
  if ((await stampOf(store.pathOf(file))) !== file.stamp) {
    throw new StepFailure(`${contract.name}: ${file.name} changed while it was being read.`, { transient: true });
  }
  if (copied.rows !== tally.loaded) {
    throw new StepFailure(`${contract.name}: the scan sent ${tally.loaded} rows, but staging took ${copied.rows}.`);
  }
  checkRejects(contract.name, tally);
  return { ...copied, yielded: scope.yielded };
}

async function mergeFiles(fill: Fill, files: InputFile[]): Promise<Filled> {
  const { client, job, context, tallies } = fill;
  const { contract, store } = job;
  for (const file of files) {
    const isKept = file !== files.at(-1);
    const path = store.pathOf(file);
    if (isKept && !(await store.verify(file))) {
      throw new StepFailure(`${contract.name}: the kept file ${path} is gone or changed; restore it from a backup.`);
    }
    const tally = new Tally(isKept ? path : file.name);
    tallies.push(tally);
    await mergeRows({ client, contract, tally, context }, scanOf(fill, file, tally, null, isKept)).catch((error) => {
      if (isKept && error instanceof StepFailure)
        error.message = error.message.replace(/\.$/, `, in the kept file ${path}.`);
      throw error;
    });
    checkRejects(contract.name, tally);
  }
  return { ...(await measureTable(client, stagingTable(contract))), yielded: null };
}

/** Adds files to a source's staging table. Call it in the load's transaction. */
export function fillStaging(fill: Fill, files: InputFile[]): Promise<Filled> {
  return fill.job.contract.builtIn && files[0] ? copyDump(fill, files[0]) : mergeFiles(fill, files);
}
