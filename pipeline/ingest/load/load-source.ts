import type pg from 'pg';
import { inTransaction, urlAs, withClient } from '../../../db/connections.ts';
import { type StepContext, StepFailure, type StepResult } from '../../step.ts';
import { notingRefusal } from '../bad-file.ts';
import { checksumOf } from '../checksum.ts';
import { currentFile } from '../fetch/fetch-file.ts';
import { type LoadRecord, readLoad, relabelLoad, writeLoadRecord } from '../load-records.ts';
import { replaceRejects } from '../rejects.ts';
import { Tally } from '../scan/tally.ts';
import type { SourceJob } from '../source-job.ts';
import { summarise, warnOfRejects } from './describe-load.ts';
import { type Fill, fillStaging } from './fill-staging.ts';
import { checkHistory, checkSize } from './gates.ts';
import { writeIds } from './id-sets.ts';
import { type LoadPlan, planLoad } from './plan-load.ts';
import { type Published, readPublished } from './published-loads.ts';
import { emptyStaging, stagingTable } from './staging-table.ts';

type Label = Pick<LoadRecord, 'originKind' | 'snapshotDate'>;

const OFF = 'off: the config asks for no local titles';

const labelOf = ({ contract, origin }: SourceJob, { files }: LoadPlan): Label => ({
  originKind: contract.builtIn && files.length > 0 ? origin.kind : null,
  snapshotDate: files.at(-1)?.date ?? null,
});

function saveRejects({ client, job, context, tallies }: Fill, refused: boolean): Promise<void> {
  const rejects = tallies.flatMap((tally) => tally.rejects);
  return replaceRejects(client, { source: job.contract.name, runId: context.runId, refused, rejects });
}

/** Everything that changes a staging table and its record. A gate that fails here rolls it all back. */
async function stage(fill: Fill, plan: LoadPlan, staged: LoadRecord | null, published: Published): Promise<StepResult> {
  const { client, job, context, tallies } = fill;
  const { contract, isOn } = job;
  const { files, fingerprint, scopeChecksum } = plan;
  const isIncrement = files.length > 1 && staged?.fingerprint === plan.priorFingerprint;
  if (!isIncrement) await emptyStaging(client, contract);
  const { rows, checksum, scope } = await fillStaging(fill, isIncrement ? files.slice(-1) : files);
  const { counts } = tallies.at(-1) ?? new Tally('');
  if (isOn) checkSize(job, { counts, scopeChecksum, fingerprint }, published);

  await client.query(`analyze ${stagingTable(contract)}`);
  await writeLoadRecord(client, {
    source: contract.name,
    runId: context.runId,
    fingerprint,
    checksum: checksumOf([checksum, contract.columns.map(({ name, type }) => [name, type])]),
    scopeChecksum,
    counts,
    stagedRows: rows,
    fileChecksums: files.map((file) => file.checksum),
    ...labelOf(job, plan),
  });
  if (scope?.yielded) await writeIds(client, contract.name, scope.yielded);
  await saveRejects(fill, false);
  warnOfRejects(
    contract.name,
    tallies.reduce((sum, { rejected }) => sum + rejected, 0),
    context,
  );
  return { changed: isOn || Boolean(staged?.stagedRows), summary: isOn ? summarise(counts) : OFF, counts };
}

async function load(client: pg.ClientBase, job: SourceJob, context: StepContext): Promise<StepResult> {
  const { name } = job.contract;
  const plan = await planLoad(client, job, job.isOn ? await currentFile(job, context) : null);
  const staged = await readLoad(client, name);
  const published = await readPublished(client, name);
  checkHistory(
    job,
    plan.files.map(({ checksum }) => checksum),
    published,
  );
  const fill: Fill = { client, job, context, tallies: [] };

  if (staged?.fingerprint === plan.fingerprint) {
    if (job.isOn) checkSize(job, staged, published);
    await relabelLoad(client, name, labelOf(job, plan));
    await saveRejects(fill, true);
    return {
      changed: false,
      summary: job.isOn ? `unchanged; ${summarise(staged.counts)}` : OFF,
      counts: staged.counts,
    };
  }
  try {
    return await inTransaction(client, () => stage(fill, plan, staged, published));
  } catch (error) {
    if (error instanceof StepFailure) await saveRejects(fill, true);
    throw error;
  }
}

/** Makes a source's staging table match its files, its contract and the scope, scanning only if one has changed. */
export function loadSource(job: SourceJob, context: StepContext): Promise<StepResult> {
  const work = (client: pg.ClientBase): Promise<StepResult> =>
    notingRefusal(job.store, () => load(client, job, context));
  return withClient(urlAs(job.database, 'loader'), work, context.signal);
}
