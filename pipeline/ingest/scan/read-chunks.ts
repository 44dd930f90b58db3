import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { BadFile } from '../bad-file.ts';
import { collectBuffers } from '../collect-buffers.ts';

const GZIP_MAGIC = Buffer.of(0x1f, 0x8b);
const CHUNK_BYTES = 1024 * 1024;

/**
 * A file's content, inflated if it is gzipped: browsers unzip downloads without renaming them, so its name is no guide.
 * zlib works on another thread, a chunk ahead of the reader.
 */
export async function* readChunks(
  path: string,
  source: string,
  onProgress?: (bytesRead: number) => void,
): AsyncGenerator<Buffer> {
  const handle = await open(path);
  const { buffer: magic } = await handle.read(Buffer.alloc(2), 0, 2, 0);
  const file = handle.createReadStream({ start: 0, highWaterMark: CHUNK_BYTES });
  // Either stream's error reaches the loop below.
  const content = magic.equals(GZIP_MAGIC) ? pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}) : file;
  try {
    for await (const chunk of content) {
      collectBuffers(chunk);
      onProgress?.(file.bytesRead);
      yield chunk;
    }
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (!code?.startsWith('Z_')) throw cause;
    throw new BadFile(source, `the gzip file is cut short or damaged (${message})`, { cause });
  }
}
