import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { BadFile } from '../bad-file.ts';

const GZIP_MAGIC = Buffer.of(0x1f, 0x8b);
const CHUNK_BYTES = 1024 * 1024;

const { port1: nowhere } = new MessageChannel();
nowhere.close();

/**
 * Frees a buffer now, by transferring it to a closed port. Left to the collector, every 64 MB that is inflated costs a
 * collection of the whole heap, which together take as long as the inflating.
 */
const free = (memory: ArrayBuffer): void => nowhere.postMessage(null, [memory]);

/**
 * A file's content, inflated if it is gzipped: browsers unzip downloads without renaming them, so its name is no guide.
 * zlib works on another thread, a chunk ahead of the reader. A chunk is valid only until the next is asked for.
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
  let spent: ArrayBuffer | undefined;
  try {
    for await (const chunk of content) {
      // zlib fills one buffer before it starts another. Small ones may be shared with the rest of the process.
      if (spent?.byteLength === CHUNK_BYTES && spent !== chunk.buffer) free(spent);
      spent = chunk.buffer;
      onProgress?.(file.bytesRead);
      yield chunk;
    }
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (!code?.startsWith('Z_')) throw cause;
    throw new BadFile(source, `the gzip file is cut short or damaged (${message})`, { cause });
  }
}
