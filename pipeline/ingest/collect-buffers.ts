import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const BYTES_BETWEEN_COLLECTIONS = 8 * 1024 * 1024;

let collect: ((options: { type: 'minor' }) => void) | undefined;
let bytesSinceCollection = 0;

function exposeCollector(): NonNullable<typeof collect> {
  // Buffers count as growth of the heap, and by default a few megabytes of growth start a full collection.
  setFlagsFromString('--heap-growing-percent=200');
  setFlagsFromString('--expose-gc');
  return runInNewContext('gc');
}

/**
 * Call it with each chunk of a long stream. Work on bytes gives V8 no cause for its quick collection of new objects,
 * so it would free spent buffers only by collecting the whole heap, which takes as long as inflating them.
 * Scanning title.basics and title.principals at IMDb's size takes 13.8 core-seconds with this, and 17.7 without.
 */
export function collectBuffers(chunk: Buffer): void {
  bytesSinceCollection += chunk.length;
  if (bytesSinceCollection < BYTES_BETWEEN_COLLECTIONS) return;
  bytesSinceCollection = 0;
  collect ??= exposeCollector();
  collect({ type: 'minor' });
}
