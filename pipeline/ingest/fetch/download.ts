import { type FileHandle, open, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Headers } from 'undici';
import { formatCount } from '../../../core/format.ts';
import type { FileSettings } from '../../sources/contract.ts';
import { type StepContext, StepFailure } from '../../step.ts';
import { checksumOf } from '../checksum.ts';
import { refuseFirstPage } from '../collect/next-page.ts';
import { prepareRequest, type Request, statusFailure, watchTransfer } from '../collect/request.ts';
import { labelOf } from '../origin.ts';
import type { OnReadable } from './arriving-dump.ts';
import type { FileStore, SourceFile, Validators } from './file-store.ts';
import { continuedSize, isEncoded, isResumable, rangeValidator } from './resume.ts';

export interface Download {
  source: string;
  url: string;
  /** How messages name the URL, if a variable has put a secret in its path. */
  label?: string;
  headers?: Record<string, string>;
  /** How the file will be read, so that the first of several pages can be told from a whole. */
  settings?: FileSettings;
  store: FileStore;
  /** A copy on disk, which is the answer if the server says that it is still current. */
  known: SourceFile | null;
  stallMs?: number;
  onReadable?: OnReadable;
}

type Context = Pick<StepContext, 'signal' | 'log' | 'progress'>;

interface Begun {
  validators: Validators;
  bytes: number;
}

async function findBegun({ store, url }: Download): Promise<Begun | null> {
  const { partial } = await store.read();
  const bytes = (await stat(store.partialPath).catch(() => null))?.size;
  return bytes && partial?.from === checksumOf(url) ? { validators: partial, bytes } : null;
}

function conditions(known: SourceFile | null, begun: Begun | null): Record<string, string> {
  if (begun) return { range: `bytes=${begun.bytes}-`, 'if-range': rangeValidator(begun.validators) ?? '' };
  const { etag, lastModified } = known?.validators ?? {};
  return { ...(etag && { 'if-none-match': etag }), ...(lastModified && { 'if-modified-since': lastModified }) };
}

function dateOf(headers: Headers): string | null {
  const time = Date.parse(headers.get('x-amz-meta-run-date') ?? '') || Date.parse(headers.get('last-modified') ?? '');
  return time > 0 && time < Date.UTC(9999, 0) ? new Date(time).toISOString().slice(0, 10) : null;
}

async function transfer(
  job: Download,
  request: Request,
  context: Context,
  onBytes: (count: number) => void,
): Promise<SourceFile> {
  const { source, url, label = labelOf(url), store, known } = job;
  const begun = await findBegun(job);
  const response = await request(conditions(known, begun), context.signal);
  const { status, headers } = response;
  if (status === 304 && known && !begun) return known;

  const continued = begun && status === 206 ? continuedSize(headers, begun.validators, begun.bytes) : null;
  if (begun && !continued && (status === 206 || status === 416)) {
    await response.body?.cancel();
    await store.clearPartial();
    return transfer(job, request, context, onBytes);
  }
  if (status !== 200 && !continued) throw statusFailure({ source, label }, response);

  const validators = { from: checksumOf(url), etag: headers.get('etag'), lastModified: headers.get('last-modified') };
  const total = continued ?? ((!isEncoded(headers) && Number(headers.get('content-length'))) || null);
  let done = begun && continued ? begun.bytes : 0;
  if (continued) context.log('info', `Resuming the download at byte ${formatCount(done)}.`);

  async function openPartial(): Promise<FileHandle> {
    if (!continued) {
      // In this order, a kill at any point leaves no bytes under another version's validators.
      await store.clearPartial();
      await store.update({ partial: isResumable(validators, headers) ? validators : null });
    }
    const opened = await open(store.partialPath, 'a');
    job.onReadable?.({ name: basename(label), path: store.partialPath, bytes: total });
    return opened;
  }

  // The file is opened only once reading has begun: when a connection breaks, fetch discards what nobody has asked for.
  let file: FileHandle | undefined;
  try {
    for await (const chunk of response.body ?? []) {
      file ??= await openPartial();
      await file.appendFile(chunk);
      done += chunk.length;
      onBytes(chunk.length);
      context.progress({ done, total, unit: 'bytes' });
    }
    file ??= await openPartial();
    await file.sync();
  } finally {
    await file?.close();
  }
  if (total && done !== total) throw new StepFailure(`${source}: the download ended early.`, { transient: true });
  await refuseFirstPage(source, headers, store.partialPath, job.settings);
  return { ...(await store.admitPartial(basename(label))), date: dateOf(headers), validators };
}

/** One attempt to get a URL's current file into the store. A failed attempt leaves its bytes for the next. */
export async function download(job: Download, context: Context): Promise<SourceFile> {
  const { request, close } = await prepareRequest(job.url, job.headers);
  return watchTransfer({ ...job, label: job.label ?? labelOf(job.url) }, context.signal, (signal, onBytes) =>
    transfer(job, request, { ...context, signal }, onBytes),
  ).finally(close);
}
