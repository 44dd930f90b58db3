import type { FileHandle } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const CHUNK_BYTES = 1024 * 1024;
const POLL_MS = 20;

/** A file that can be read before it is whole, or before its checksum is known. */
export interface EarlyFile {
  name: string;
  path: string;
  /** Its size once it is whole, if that is known. */
  bytes: number | null;
}

/** Called by each attempt at a fetch that has new bytes to read. */
export type OnReadable = (file: EarlyFile) => void;

/** What a dump's fetch step tells its load steps, which run beside it. */
export class ArrivingDump {
  /** Set from the first bytes until the fetch has succeeded, however many attempts that takes. */
  file: EarlyFile | null = null;

  /** A fetch that gives up stops the run, and so fires the signal. */
  async untilFetched(signal: AbortSignal): Promise<void> {
    while (this.file) await sleep(POLL_MS, null, { signal });
  }

  /** Reads a file as it grows. A resumed download adds to the same file, while one that starts afresh deletes it. */
  async *follow(handle: FileHandle, signal: AbortSignal): AsyncGenerator<Buffer> {
    for (let position = 0; ; ) {
      const isWhole = !this.file;
      const { size, nlink } = await handle.stat();
      if (nlink === 0) throw new Error('the file has been replaced');
      if (size > position) {
        const chunk = Buffer.allocUnsafe(Math.min(size - position, CHUNK_BYTES));
        const { bytesRead } = await handle.read(chunk, 0, chunk.length, position);
        position += bytesRead;
        yield chunk.subarray(0, bytesRead);
      } else if (isWhole) return;
      else await sleep(POLL_MS, null, { signal });
    }
  }
}
