import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { TableFile, TableOptions } from './table.ts';
import { TableError, tooLarge } from './table-error.ts';
import { readStart, startsAsZip, Zip } from './zip.ts';

export type Chunks = AsyncIterable<Buffer> | Iterable<Buffer>;

const CHUNK_BYTES = 1024 * 1024;
/** Text is parsed in smaller pieces, so that a batch of rows dies young. */
const TEXT_BYTES = 64 * 1024;
/** Five times IMDb's largest file. */
const MAX_UNPACKED_BYTES = 20e9;

export function* piecesOf(bytes: Uint8Array, size: number): Generator<Buffer> {
  const whole = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let from = 0; from < whole.length; from += size) yield whole.subarray(from, from + size);
}

function readStored({ content, follow }: TableFile): Chunks {
  if (typeof content !== 'string') return piecesOf(content, CHUNK_BYTES);
  return follow?.() ?? createReadStream(content, { highWaterMark: CHUNK_BYTES });
}

/** Browsers unzip downloads without renaming them, so a file's name is no guide to how it is packed. */
async function* unpack(file: TableFile, { entry, maxBytes = 0 }: TableOptions): AsyncGenerator<[Buffer, number]> {
  const start = await readStart(file);
  const zip = startsAsZip(start) ? await Zip.open(file) : null;
  try {
    if (zip?.isArchive) {
      const chosen = zip.choose(entry);
      if (chosen.uncompressedSize > maxBytes) throw tooLarge(maxBytes);
      let unpacked = 0;
      for await (const chunk of zip.read(chosen)) {
        unpacked += chunk.length;
        yield [chunk, Math.round((unpacked / chosen.uncompressedSize) * chosen.compressedSize)];
      }
      return;
    }
  } finally {
    zip?.close();
  }
  let bytesRead = 0;
  async function* counted(): AsyncGenerator<Buffer> {
    for await (const chunk of readStored(file)) {
      bytesRead += chunk.length;
      yield chunk;
    }
  }
  const isGzip = start[0] === 0x1f && start[1] === 0x8b;
  // zlib works on another thread, a chunk ahead of the reader. Either stream's error reaches the loop.
  const chunks = isGzip ? pipeline(counted(), createGunzip({ chunkSize: CHUNK_BYTES }), () => {}) : counted();
  try {
    for await (const chunk of chunks) yield [chunk, bytesRead];
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    throw code?.startsWith('Z_')
      ? new TableError(`the gzip file is cut short or damaged (${message})`, { cause })
      : cause;
  }
}

/** A file's bytes, out of its gzip or its ZIP archive. */
export async function* readContent(file: TableFile, options: TableOptions): AsyncGenerator<Buffer> {
  const { maxBytes = MAX_UNPACKED_BYTES, onChunk } = options;
  let bytes = 0;
  for await (const [chunk, bytesRead] of unpack(file, { ...options, maxBytes })) {
    bytes += chunk.length;
    if (bytes > maxBytes) throw tooLarge(maxBytes);
    onChunk?.(chunk, bytesRead);
    yield chunk;
  }
}

/** The start of the content: a megabyte or more, so that it holds a whole line. */
export async function readOpening(file: TableFile, options: TableOptions): Promise<Buffer> {
  let opening = Buffer.alloc(0);
  for await (const chunk of readContent(file, { ...options, onChunk: undefined })) {
    opening = Buffer.concat([opening, chunk]);
    if (opening.length >= CHUNK_BYTES) break;
  }
  return opening;
}

export const notText = (encoding = 'UTF-8', cause?: unknown): TableError =>
  new TableError(`the file is not ${encoding} text`, { option: 'encoding', cause });

export async function* decode(chunks: Chunks, encoding?: string): AsyncGenerator<string> {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    for await (const chunk of chunks) {
      for (const piece of piecesOf(chunk, TEXT_BYTES)) yield decoder.decode(piece, { stream: true });
    }
    yield decoder.decode();
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code?.startsWith('ERR_ENCODING') ? notText(encoding, error) : error;
  }
}

/** For readers that work on bytes. Those check UTF-8 themselves, a row at a time. */
export async function* readUtf8(file: TableFile, options: TableOptions): AsyncGenerator<Buffer> {
  const content = readContent(file, options);
  if (!options.encoding) yield* content;
  else for await (const text of decode(content, options.encoding)) yield Buffer.from(text);
}
