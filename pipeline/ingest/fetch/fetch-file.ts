import { createReadStream, createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, relative } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type StepContext, StepFailure } from '../../step.ts';
import { checksumOf } from '../checksum.ts';
import { isUrl, resolveLocation } from '../origin.ts';
import type { SourceJob } from '../source-job.ts';
import { download } from './download.ts';
import { identify, type SourceFile } from './file-store.ts';
import { findDump } from './find-dump.ts';

const dayOf = (time: Date): string => time.toISOString().slice(0, 10);

/** The URL or path of a source's file; for IMDb's dumps on disk, their folder. */
function locationOf({ contract, origin, config }: SourceJob): string {
  if (contract.location) return resolveLocation(contract.location, config.folder ?? '.');
  if (!isUrl(origin.location)) return origin.location;
  const url = new URL(origin.location);
  url.pathname = `${url.pathname.replace(/\/$/, '')}/${contract.name}.tsv.gz`;
  return url.href;
}

/** The newest sound copy of what this location once held. */
async function findKnown({ store }: SourceJob, location: string): Promise<SourceFile | null> {
  const { current, refused, kept } = await store.read();
  const file = [refused ? null : current, kept.at(-1)].find((file) => file?.validators?.from === checksumOf(location));
  return file ? store.verify(file) : null;
}

/** Dumps in a folder are read where they lie: a copy would cost gigabytes. */
async function useDump({ contract, origin, store }: SourceJob, context: StepContext): Promise<SourceFile> {
  const [{ path, modified }, ...others] = await findDump(origin.location, contract.name);
  if (others.length > 0) context.log('info', `Of ${others.length + 1} copies, reading the newest: ${path}.`);
  const identity = await identify(path, (await store.read()).current);
  const date = origin.kind === 'demo' ? null : dayOf(modified);
  return { name: relative(origin.location, path), path, ...identity, date, validators: null };
}

/** A user's file is copied, because they will overwrite it with next year's. */
async function copyIn(job: SourceJob, path: string, context: StepContext): Promise<SourceFile> {
  const { contract, store } = job;
  const known = await findKnown(job, path);
  const original = await stat(path).catch(() => null);
  if (!original?.isFile()) {
    if (!known) throw new StepFailure(`${contract.name}: there is no file ${path}; set location in ${contract.file}.`);
    context.log('warn', `${contract.name}: ${path} is gone, so the copy in the data folder is used.`);
    return known;
  }
  if (known?.checksum === (await identify(path)).checksum) return known;
  await store.clearPartial();
  await pipeline(createReadStream(path), createWriteStream(store.partialPath, { flush: true }));
  const validators = { from: checksumOf(path), etag: null, lastModified: null };
  return { ...(await store.admitPartial(basename(path))), date: dayOf(original.mtime), validators };
}

async function obtain(job: SourceJob, context: StepContext): Promise<SourceFile> {
  const { contract, store, stallMs } = job;
  const location = locationOf(job);
  if (!isUrl(location)) return contract.builtIn ? useDump(job, context) : copyIn(job, location, context);
  const known = await findKnown(job, location);
  if (!known && contract.builtIn) job.showLicence(context);
  return download({ source: contract.name, url: location, store, known, stallMs }, context);
}

/** Makes the store's current file the one that the source has now, and says whether that is a new one. */
export async function fetchFile(job: SourceJob, context: StepContext): Promise<{ file: SourceFile; changed: boolean }> {
  const { current } = await job.store.read();
  const file = await obtain(job, context);
  await job.store.update({ current: file, refused: false, partial: null });
  if (current) await job.store.discard([current]);
  return { file, changed: file.checksum !== current?.checksum };
}

/** The file to load: the one fetched, unless it has since been changed or deleted, or the run names another place. */
export async function currentFile(job: SourceJob, context: StepContext): Promise<SourceFile> {
  const { current } = await job.store.read();
  const fetched = current?.validators?.from === checksumOf(locationOf(job)) && (await job.store.verify(current));
  return fetched || (await fetchFile(job, context)).file;
}
