// Reading a dump's 130 million rows without making a string of any of them.
import { NEWLINE } from '../../../../tables/line-blocks.ts';

export const TAB = 0x09;
export const RETURN = 0x0d;
const ZERO = 0x30;

/** Up to nine digits as a number, or -1. */
export function readDigits(bytes: Uint8Array, start: number, end: number): number {
  if (end <= start || end - start > 9) return -1;
  let value = 0;
  for (let at = start; at < end; at++) {
    const digit = (bytes[at] as number) - ZERO;
    if (digit < 0 || digit > 9) return -1;
    value = (value * 10 + digit) | 0;
  }
  return value;
}

/** The two letters of each kind of id, as one number. */
export const ID_PREFIXES = { title_id: 0x7474, person_id: 0x6e6d } as const;

/** The key of an id such as tt0133093, or -1. It accepts what `parseId` accepts. */
export function readId(bytes: Uint8Array, start: number, end: number, prefix: number): number {
  const digits = end - start - 2;
  if (digits < 7 || (((bytes[start] as number) << 8) | (bytes[start + 1] as number)) !== prefix) return -1;
  return digits > 7 && bytes[start + 2] === ZERO ? -1 : readDigits(bytes, start + 2, end);
}

export function equalsAt(bytes: Uint8Array, start: number, end: number, word: Uint8Array): boolean {
  if (end - start !== word.length) return false;
  for (let at = 0; at < word.length; at++) if (bytes[start + at] !== word[at]) return false;
  return true;
}

/**
 * Where the next newline is, in bytes that end with one. It tests four bytes at a time, because on lines this short
 * the cost of calling `Buffer.indexOf` outweighs its speed.
 */
export function findNewline(view: DataView, from: number, length: number): number {
  let at = from;
  for (; at + 4 <= length; at += 4) {
    const word = view.getInt32(at, true) ^ 0x0a0a0a0a;
    const found = (word - 0x01010101) & ~word & 0x80808080;
    if (found !== 0) return at + ((31 - Math.clz32(found & -found)) >>> 3);
  }
  while (view.getUint8(at) !== NEWLINE) at++;
  return at;
}
