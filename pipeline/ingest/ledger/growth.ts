// A file that only grows, at its end or just under its header, is kept once: the latest file holds every earlier batch.
import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { readContent } from '../../../tables/content.ts';
import { TableError } from '../../../tables/table-error.ts';
import type { FileStore, SourceFile } from '../fetch/file-store.ts';
import type { Reading } from '../reading.ts';
import type { Batch, Content, Gap } from './batch.ts';

export interface Growth {
  content: Content;
  /** The earlier batch whose bytes are all in the file. */
  base: Batch | null;
  /** What the file has gained under its header. Null when it begins with the whole of `base`. */
  gap: Gap | null;
  /** Whether the file goes on in the middle of that batch's last line. */
  completesLine: boolean;
}

// In UTF-16 a line break has a zero byte on one side.
const ENDS_LINE = /[\r\n]\0?$/;
const BREAKS_LINE = /^\0?[\r\n]/;

const contentOf = (path: string, { entry }: Reading): AsyncGenerator<Buffer> =>
  readContent({ name: path, content: path }, { entry });

/** So many bytes of a file, passing over a gap. */
async function* excerptOf(chunks: AsyncIterable<Buffer>, bytes: number, gap: Gap | null): AsyncGenerator<Buffer> {
  const { at, bytes: skipped } = gap ?? { at: 0, bytes: 0 };
  let offset = 0;
  for await (const chunk of chunks) {
    const part = (from: number, to: number): Buffer =>
      chunk.subarray(Math.max(from - offset, 0), Math.max(to - offset, 0));
    yield part(0, at);
    yield part(at + skipped, bytes + skipped);
    offset += chunk.length;
    if (offset >= bytes + skipped) return;
  }
}

/** Measures a file, and finds the longest of the batches that it begins with. */
async function findStart(chunks: AsyncIterable<Buffer>, earlier: Batch[]): Promise<Growth & { headerBytes: number }> {
  const bySize = earlier.toSorted((a, b) => (a.content?.bytes ?? 0) - (b.content?.bytes ?? 0));
  const hash = createHash('sha256');
  let base: Batch | null = null;
  let [bytes, headerBytes, ending, completesLine] = [0, 0, '', false];
  for await (const chunk of chunks) {
    let hashed = 0;
    for (const batch of bySize) {
      const end = (batch.content?.bytes ?? -1) - bytes;
      if (end < 0 || end >= chunk.length) continue;
      hash.update(chunk.subarray(hashed, end));
      hashed = end;
      if (hash.copy().digest('hex') !== batch.content?.checksum) continue;
      base = batch;
      completesLine = !batch.content.endsLine && !BREAKS_LINE.test(chunk.toString('latin1', end, end + 2));
    }
    hash.update(chunk.subarray(hashed));
    if (bytes === 0) headerBytes = chunk.indexOf('\n') + 1;
    bytes += chunk.length;
    ending = (ending + chunk.subarray(-2).toString('latin1')).slice(-2);
  }
  const content = { bytes, checksum: hash.digest('hex'), endsLine: ENDS_LINE.test(ending) };
  return { content, base, gap: null, completesLine, headerBytes };
}

async function compare(path: string, reading: Reading, earlier: Batch[]): Promise<Growth> {
  const { headerBytes, ...growth } = await findStart(contentOf(path, reading), earlier);
  const latest = earlier.at(-1);
  if (growth.base || !latest?.content || latest.content.bytes >= growth.content.bytes) return growth;
  // Many exports put the newest rows first. JSON Lines have no header above them.
  const gap = { at: reading.format === 'jsonl' ? 0 : headerBytes, bytes: growth.content.bytes - latest.content.bytes };
  const hash = createHash('sha256');
  for await (const part of excerptOf(contentOf(path, reading), latest.content.bytes, gap)) hash.update(part);
  return hash.digest('hex') === latest.content.checksum ? { ...growth, base: latest, gap } : growth;
}

/** Null for a file that cannot be unpacked, which its scan will refuse. */
export const findGrowth = (path: string, reading: Reading, earlier: Batch[]): Promise<Growth | null> =>
  compare(path, reading, earlier).catch((error: unknown) => {
    if (error instanceof TableError) return null;
    throw error;
  });

/** Has a grown file hold the batch that it grew from, and all that the file of that batch held. */
export function moveInto(file: SourceFile, { base, gap }: Growth, batch: Batch): Batch {
  if (batch.id === base?.id) return { ...batch, file, gap };
  if (!batch.content || batch.file.checksum !== base?.checksum) return batch;
  return { ...batch, file, gap: gap ? { ...gap, bytes: gap.bytes + (batch.gap?.bytes ?? 0) } : batch.gap };
}

/** Lends the path of a file with a batch's bytes and no others. */
export async function withBytesOf<T>(
  { file, checksum, content, gap, reading }: Batch,
  store: FileStore,
  work: (path: string) => Promise<T>,
): Promise<T> {
  if (file.checksum === checksum || !content) return work(store.pathOf(file));
  const copy = join(store.folder, 'excerpt');
  try {
    await pipeline(excerptOf(contentOf(store.pathOf(file), reading), content.bytes, gap), createWriteStream(copy));
    return await work(copy);
  } finally {
    await rm(copy, { force: true });
  }
}
