import { createReadStream, createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, relative } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { readVariables } from '../../sources/variables.ts';
import { type StepContext, StepFailure } from '../../step.ts';
import { checksumOf } from '../checksum.ts';
import { collect, placeOf } from '../collect/collect.ts';
import type { Report } from '../collect/collection.ts';
import { locate } from '../collect/locate.ts';
import { isUrl } from '../origin.ts';
import type { SourceJob } from '../source-job.ts';
import type { OnReadable } from './arriving-dump.ts';
import { download } from './download.ts';
import { identify, type SourceFile } from './file-store.ts';
import { findDump } from './find-dump.ts';

const dayOf = (time: Date): string => time.toISOString().slice(0, 10);

/** The newest sound copy of what this location once held. */
async function findKnown({ store }: SourceJob, location: string, lastGood?: SourceFile): Promise<SourceFile | null> {
  const { current, refused } = await store.read();
  const file = [refused ? null : current, lastGood].find((file) => file?.validators?.from === checksumOf(location));
  return file ? store.verify(file) : null;
}

/** Dumps in a folder are read where they lie: a copy would cost gigabytes. */
async function useDump(job: SourceJob, context: StepContext, onReadable?: OnReadable): Promise<SourceFile> {
  const { contract, origin, store } = job;
  const [{ path, bytes, modified }, ...others] = await findDump(origin.location, contract.fileOf ?? contract.name);
  if (others.length > 0) context.log('info', `Of ${others.length + 1} copies, reading the newest: ${path}.`);
  const name = relative(origin.location, path);
  const { current } = await store.read();
  const identity = await identify(path, current, () => onReadable?.({ name, path, bytes }));
  const date = origin.kind === 'demo' ? null : dayOf(modified);
  return { name, path, ...identity, date, validators: null };
}

/** A user's file is copied, because they will overwrite it with next year's. */
async function copyIn(
  job: SourceJob,
  { location: path, label }: { location: string; label: string },
  known: SourceFile | null,
  context: StepContext,
): Promise<SourceFile> {
  const { contract, store } = job;
  const original = await stat(path).catch(() => null);
  if (!original?.isFile()) {
    if (!known) throw new StepFailure(`${contract.name}: there is no file ${label}; set location in ${contract.file}.`);
    context.log('warn', `${contract.name}: ${label} is gone, so the copy in the data folder is used.`);
    return known;
  }
  if (known?.checksum === (await identify(path)).checksum) return known;
  await store.clearPartial();
  await pipeline(createReadStream(path), createWriteStream(store.partialPath, { flush: true }));
  const validators = { from: checksumOf(path), etag: null, lastModified: null };
  return { ...(await store.admitPartial(basename(path))), date: dayOf(original.mtime), validators };
}

async function downloadDump(job: SourceJob, context: StepContext, onReadable?: OnReadable): Promise<SourceFile> {
  const { contract, origin, store, stallMs } = job;
  const url = new URL(origin.location);
  url.pathname = `${url.pathname.replace(/\/$/, '')}/${contract.name}.tsv.gz`;
  const known = await findKnown(job, url.href, (await store.read()).kept.at(-1));
  if (!known) job.showLicence(context);
  return download({ source: contract.name, url: url.href, store, known, stallMs, onReadable }, context);
}

/** Makes the store's current file the dump that the origin has now, and says whether that is a new one. */
export async function fetchDump(
  job: SourceJob,
  context: StepContext,
  onReadable?: OnReadable,
): Promise<{ file: SourceFile; changed: boolean }> {
  const { current } = await job.store.read();
  const file = await (isUrl(job.origin.location) ? downloadDump : useDump)(job, context, onReadable);
  await job.store.update({ current: file, refused: false, partial: null });
  if (current) await job.store.discard([current]);
  return { file, changed: file.checksum !== current?.checksum };
}

/** A database, an API or a command is first collected into a file. */
export async function collectFile(
  job: SourceJob,
  watermark: string | null,
  context: StepContext,
): Promise<Report & { file: SourceFile }> {
  const { contract, config, database, store, stallMs } = job;
  const places = { folder: config.folder, workFolder: store.folder, output: store.partialPath };
  const { name, ...report } = await collect({ ...places, contract, database, watermark, stallMs }, context);
  const validators = { from: placeOf(contract), etag: null, lastModified: null };
  return { ...report, file: { ...(await store.admitPartial(name)), date: dayOf(new Date()), validators } };
}

/** Brings the file that a user's source has now into its store. */
export async function obtainOwnFile(
  job: SourceJob,
  lastGood: SourceFile | undefined,
  context: StepContext,
): Promise<SourceFile> {
  const { contract, config, store, stallMs } = job;
  const { location, label, headers } = locate(contract, config.folder, readVariables(config.folder));
  const known = await findKnown(job, location, lastGood);
  if (!isUrl(location)) return copyIn(job, { location, label }, known, context);
  return download(
    { source: contract.name, url: location, label, headers, settings: contract, store, known, stallMs },
    context,
  );
}
