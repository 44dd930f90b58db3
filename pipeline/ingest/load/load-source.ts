import type pg from 'pg';
import { formatCount } from '../../../core/format.ts';
import { urlAs, withClient } from '../../../db/connections.ts';
import type { StepContext, StepResult } from '../../step.ts';
import { notingRefusal } from '../bad-file.ts';
import { currentFile } from '../fetch/fetch-file.ts';
import { type LoadCounts, readLoad, relabelLoad } from '../load-records.ts';
import { replaceRejects } from '../rejects.ts';
import type { SourceJob } from '../source-job.ts';
import { checkHistory, checkSize } from './gates.ts';
import { planLoad } from './plan-load.ts';
import { readPublished } from './published-loads.ts';

function summarise({ isOn }: SourceJob, counts: LoadCounts): string {
  if (!isOn) return 'off: the config asks for no local titles';
  const ofWhich = (count: number, what: string): string => (count > 0 ? ` (${formatCount(count)} ${what})` : '');
  return (
    `${formatCount(counts.read)} read: ${formatCount(counts.loaded)} loaded, ` +
    `${formatCount(counts.outOfScope)} out of scope${ofWhich(counts.unlisted, 'of an unlisted title')}, ` +
    `${formatCount(counts.rejected)} rejected${ofWhich(counts.duplicates, 'duplicate')}`
  );
}

async function load(client: pg.ClientBase, job: SourceJob, context: StepContext): Promise<StepResult> {
  const source = job.contract.name;
  const plan = await planLoad(client, job, job.isOn ? await currentFile(job, context) : null);
  const staged = await readLoad(client, source);
  const published = await readPublished(client, source);
  checkHistory(job, plan, published);

  if (staged?.fingerprint === plan.fingerprint) {
    checkSize(job, staged, published);
    await relabelLoad(client, source, plan);
    await replaceRejects(client, { source, runId: context.runId, refused: true, rejects: [] });
    return { changed: false, summary: `unchanged; ${summarise(job, staged.counts)}`, counts: staged.counts };
  }
  // Imported late, so that a run in which nothing changed does not wait for the scanners and their libraries.
  const { stage } = await import('./stage.ts');
  const counts = await stage({ client, job, context, tallies: [] }, { plan, staged, published });
  return { changed: job.isOn || Boolean(staged?.stagedRows), summary: summarise(job, counts), counts };
}

/** Makes a source's staging table match its files, its contract and the scope, scanning only if one has changed. */
export function loadSource(job: SourceJob, context: StepContext): Promise<StepResult> {
  return notingRefusal(job.store, () =>
    withClient(urlAs(job.database, 'loader'), (client) => load(client, job, context), context.signal),
  );
}
