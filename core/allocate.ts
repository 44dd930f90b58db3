interface ArrayType<Elements> {
  BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, offset: number, length: number): Elements;
}

const LARGE_BYTES = 2 ** 20;
/** glibc returns a freed block to the system for certain only when it is over 32 MB. */
const ALWAYS_RETURNED_BYTES = 33 * 2 ** 20;

/**
 * A zeroed array whose memory leaves the process when it is freed. The padding is never touched, so it costs nothing.
 * After loading the full-size graph five times, a process holds 257 MB with this, and 420 MB with plain arrays.
 */
export function allocate<Elements>(Type: ArrayType<Elements>, length: number): Elements {
  const bytes = length * Type.BYTES_PER_ELEMENT;
  return new Type(new ArrayBuffer(bytes < LARGE_BYTES ? bytes : Math.max(bytes, ALWAYS_RETURNED_BYTES)), 0, length);
}

/** A copy, with room for `more` elements after it. */
export function copyOf(values: Uint32Array, more = 0): Uint32Array {
  const copy = allocate(Uint32Array, values.length + more);
  copy.set(values);
  return copy;
}
