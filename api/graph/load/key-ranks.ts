import { allocate } from './allocate.ts';

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * Numbers distinct keys from 0, in key order, without sorting them: a bitmap, and a running count beside each word.
 * For IMDb's keys it fits the processor's cache, where a table indexed by key would take 160 MB.
 */
export class KeyRanks {
  readonly count: number;
  readonly #words: Int32Array;
  readonly #before: Uint32Array;

  constructor(keys: Uint32Array) {
    let largest = 0;
    for (let at = 0; at < keys.length; at++) largest = Math.max(largest, keys[at] as number);
    const words = allocate(Int32Array, (largest >>> 5) + 1);
    for (let at = 0; at < keys.length; at++) {
      const key = keys[at] as number;
      (words[key >>> 5] as number) |= 1 << key;
    }
    const before = allocate(Uint32Array, words.length);
    let count = 0;
    for (let at = 0; at < words.length; at++) {
      if (words[at] === 0) continue;
      before[at] = count;
      count += countBits(words[at] as number);
    }
    this.count = count;
    this.#words = words;
    this.#before = before;
  }

  /** Writes the keys in order, so that each is at its rank. */
  copyTo(keys: Uint32Array): void {
    let rank = 0;
    for (let at = 0; at < this.#words.length; at++) {
      for (let word = this.#words[at] as number; word !== 0; word &= word - 1) {
        keys[rank++] = at * 32 + 31 - Math.clz32(word & -word);
      }
    }
  }

  /** -1 for a key that was not given. */
  rankOf(key: number): number {
    const word = this.#words[key >>> 5] ?? 0;
    const bit = 1 << key;
    return word & bit ? (this.#before[key >>> 5] as number) + countBits(word & (bit - 1)) : -1;
  }
}
