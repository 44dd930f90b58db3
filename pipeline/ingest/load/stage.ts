import { countOf } from '../../../core/format.ts';
import { inTransaction } from '../../../db/connections.ts';
import { StepFailure } from '../../step.ts';
import { checksumOf } from '../checksum.ts';
import { type LoadCounts, type LoadRecord, writeLoadRecord } from '../load-records.ts';
import { replaceRejects } from '../rejects.ts';
import { Tally } from '../scan/tally.ts';
import { type Fill, fillStaging } from './fill-staging.ts';
import { checkSize } from './gates.ts';
import { writeIds } from './id-sets.ts';
import type { LoadPlan } from './plan-load.ts';
import type { Published } from './published-loads.ts';
import { emptyStaging, stagingTable } from './staging-table.ts';

interface Situation {
  plan: LoadPlan;
  staged: LoadRecord | null;
  published: Published;
}

function saveRejects({ client, job, context, tallies }: Fill, refused: boolean): Promise<void> {
  const rejects = tallies.flatMap((tally) => tally.rejects);
  return replaceRejects(client, { source: job.contract.name, runId: context.runId, refused, rejects });
}

function warnOfRejects({ job, context, tallies }: Fill): void {
  const { name } = job.contract;
  const rejected = tallies.reduce((sum, tally) => sum + tally.rejected, 0);
  const rows = `${countOf(rejected, 'row')} ${rejected === 1 ? 'was' : 'were'}`;
  if (rejected > 0) context.log('warn', `${name}: ${rows} set aside; "moviesgraph rejects ${name}" says why.`);
}

async function fillAndRecord(fill: Fill, { plan, staged, published }: Situation): Promise<LoadCounts> {
  const { client, job, context, tallies } = fill;
  const { contract } = job;
  const { files, priorFingerprint, ...recorded } = plan;
  const isIncrement = files.length > 1 && staged?.fingerprint === priorFingerprint;
  if (!isIncrement) await emptyStaging(client, contract);
  const { rows, checksum, yielded } = await fillStaging(fill, isIncrement ? files.slice(-1) : files);
  const { counts } = tallies.at(-1) ?? new Tally('');
  checkSize(job, { ...plan, counts }, published);

  await client.query(`analyze ${stagingTable(contract)}`);
  await writeLoadRecord(client, {
    ...recorded,
    source: contract.name,
    runId: context.runId,
    checksum: checksumOf([checksum, contract.columns.map(({ name, type }) => [name, type])]),
    counts,
    stagedRows: rows,
    fileChecksums: files.map((file) => file.checksum),
  });
  if (yielded) await writeIds(client, contract.name, yielded);
  await saveRejects(fill, false);
  return counts;
}

/** Changes a staging table and its record in one transaction. A gate that fails leaves only its rejects behind. */
export async function stage(fill: Fill, situation: Situation): Promise<LoadCounts> {
  try {
    const counts = await inTransaction(fill.client, () => fillAndRecord(fill, situation));
    warnOfRejects(fill);
    return counts;
  } catch (error) {
    if (error instanceof StepFailure) await saveRejects(fill, true);
    throw error;
  }
}
