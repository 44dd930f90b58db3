import { allocate } from '../../../core/allocate.ts';
import type { GroupNumbers } from '../graph.ts';

/** Part of a row of `graph_titles`, whose declaration gives the layout of `records`. */
export interface PackedTitles {
  group: number;
  records: Uint8Array;
}

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export function groupNumbers(groupCount: number, length: number): GroupNumbers {
  if (groupCount <= 2 ** 8) return allocate(Uint8Array, length);
  return groupCount <= 2 ** 16 ? allocate(Uint16Array, length) : allocate(Uint32Array, length);
}

/** Turns each vertex's degree, held one place to its right, into the offset of the next. */
export function accumulate(offsets: Uint32Array): void {
  for (let at = 1; at < offsets.length; at++) (offsets[at] as number) += offsets[at - 1] as number;
}
