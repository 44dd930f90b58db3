// A file that only grows is kept once: each earlier batch is the start of the latest file.
import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { readContent } from '../../../tables/content.ts';
import { TableError } from '../../../tables/table-error.ts';
import type { FileStore } from '../fetch/file-store.ts';
import type { Reading } from '../reading.ts';
import type { Batch, Content } from './batch.ts';

interface Growth {
  content: Content;
  /** The longest of the earlier batches that the file begins with. */
  base: Batch | null;
  /** Whether the file goes on in the middle of that batch's last line. */
  completesLine: boolean;
}

// In UTF-16 a line break has a zero byte on one side.
const ENDS_LINE = /[\r\n]\0?$/;
const BREAKS_LINE = /^\0?[\r\n]/;

const contentOf = (path: string, { entry }: Reading): AsyncGenerator<Buffer> =>
  readContent({ name: path, content: path }, { entry });

async function measure(chunks: AsyncIterable<Buffer>, earlier: Batch[]): Promise<Growth> {
  const bySize = earlier.toSorted((a, b) => (a.content?.bytes ?? 0) - (b.content?.bytes ?? 0));
  const hash = createHash('sha256');
  let found: Omit<Growth, 'content'> = { base: null, completesLine: false };
  let [bytes, ending] = [0, ''];
  for await (const chunk of chunks) {
    let hashed = 0;
    for (const base of bySize) {
      const end = (base.content?.bytes ?? -1) - bytes;
      if (end < 0 || end >= chunk.length) continue;
      hash.update(chunk.subarray(hashed, end));
      hashed = end;
      if (hash.copy().digest('hex') !== base.content?.checksum) continue;
      found = {
        base,
        completesLine: !base.content.endsLine && !BREAKS_LINE.test(chunk.toString('latin1', end, end + 2)),
      };
    }
    hash.update(chunk.subarray(hashed));
    bytes += chunk.length;
    ending = (ending + chunk.subarray(-2).toString('latin1')).slice(-2);
  }
  return { ...found, content: { bytes, checksum: hash.digest('hex'), endsLine: ENDS_LINE.test(ending) } };
}

/** Null for a file that cannot be unpacked, which its scan will refuse. */
export const findGrowth = (path: string, reading: Reading, earlier: Batch[]): Promise<Growth | null> =>
  measure(contentOf(path, reading), earlier).catch((error: unknown) => {
    if (error instanceof TableError) return null;
    throw error;
  });

/** The batches whose bytes a file that grew from `base` holds too, so that their own file is no longer needed. */
export const isWithin = (batch: Batch, base: Batch): boolean =>
  batch.file.path === base.file.path && (batch.content?.bytes ?? Infinity) <= (base.content?.bytes ?? 0);

/** Lends the path of a file with a batch's bytes and no others. */
export async function withBytesOf<T>(
  { file, checksum, content, reading }: Batch,
  store: FileStore,
  work: (path: string) => Promise<T>,
): Promise<T> {
  if (file.checksum === checksum || !content) return work(store.pathOf(file));
  const copy = join(store.folder, 'excerpt');
  async function* start(left: number): AsyncGenerator<Buffer> {
    for await (const chunk of contentOf(store.pathOf(file), reading)) {
      yield chunk.subarray(0, left);
      left -= chunk.length;
      if (left <= 0) return;
    }
  }
  try {
    await pipeline(start(content.bytes), createWriteStream(copy));
    return await work(copy);
  } finally {
    await rm(copy, { force: true });
  }
}
