import { isAbsolute } from 'node:path';
import { urlAs, withClient } from '../../db/connections.ts';
import { readPublished } from './load/published-loads.ts';
import type { LoadRecord } from './load-records.ts';
import type { SourceJob } from './source-job.ts';

/** Makes a source's current file its last good one, if the published load read it. Returns whether it is a new one. */
export async function keepFile(
  { contract, store }: SourceJob,
  published?: Pick<LoadRecord, 'fileChecksums'> | null,
): Promise<boolean> {
  const { current, kept: before } = await store.read();
  if (!current || current.checksum !== published?.fileChecksums.at(-1) || isAbsolute(current.path)) return false;

  const last = before.at(-1);
  const isNew = last?.checksum !== current.checksum;
  const accumulates = contract.mode !== 'replace';
  const earlier = (isNew ? before : before.slice(0, -1))
    .map((file) => ({ ...file, accumulated: file.accumulated || accumulates }))
    .filter(({ accumulated }) => accumulated);
  const accumulated = accumulates || (!isNew && last.accumulated);
  await store.update({ kept: [...earlier, { ...current, format: contract.format, accumulated }] });
  await store.discard(before);
  return isNew;
}

/** A run may have ended between its publish and its `keep`, and the next fetch would discard the published file. */
export async function keepIfPublished(job: SourceJob, signal: AbortSignal): Promise<void> {
  const { contract, database, store } = job;
  const { current, kept } = await store.read();
  if (!current || isAbsolute(current.path) || current.checksum === kept.at(-1)?.checksum) return;
  const url = urlAs(database, 'loader');
  const { latest } = await withClient(url, (client) => readPublished(client, contract.name), signal);
  await keepFile(job, latest);
}
