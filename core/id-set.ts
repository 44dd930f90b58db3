import { allocate } from './allocate.ts';
import { countBits, lowestBit } from './bits.ts';

/** Each word of a set, and then how many members come before it: side by side, so that one read of memory gives both. */
type Ranks = Int32Array;

function ranksOf(words: Int32Array): Ranks {
  const ranks = allocate(Int32Array, 2 * words.length);
  for (let at = 0, count = 0; at < words.length; at++) {
    const word = words[at] as number;
    // Pages that are never written take no memory, which matters when one stray id is far above the rest.
    if (word === 0) continue;
    ranks[2 * at] = word;
    ranks[2 * at + 1] = count;
    count += countBits(word);
  }
  return ranks;
}

function rankIn(ranks: Ranks, id: number): number {
  const at = 2 * (id >>> 5);
  return (ranks[at + 1] as number) + countBits((ranks[at] as number) & ~(-1 << id));
}

/**
 * A set of IMDb ids with one bit each: 5 MB holds all of IMDb's titles. It numbers them in order without a sort, and
 * fits the processor's cache, where a table indexed by id would take 160 MB.
 */
export class IdSet {
  #words: Int32Array;
  #ranks: Ranks | undefined;

  constructor(bytes: Uint8Array = new Uint8Array()) {
    this.#words = allocate(Int32Array, bytes.length / 4);
    new Uint8Array(this.#words.buffer).set(bytes);
  }

  static of(ids: Uint32Array): IdSet {
    let largest = 0;
    for (let at = 0; at < ids.length; at++) largest = Math.max(largest, ids[at] as number);
    const set = new IdSet();
    set.#makeRoom((largest >>> 5) + 1);
    for (let at = 0; at < ids.length; at++) set.add(ids[at] as number);
    return set;
  }

  has(id: number): boolean {
    const at = id >>> 5;
    return at < this.#words.length && ((this.#words[at] as number) & (1 << id)) !== 0;
  }

  /** False when the id was there already. */
  add(id: number): boolean {
    const at = id >>> 5;
    if (at >= this.#words.length) this.#makeRoom(Math.ceil((at + 1) * 1.5));
    const word = this.#words[at] as number;
    this.#words[at] = word | (1 << id);
    return (word & (1 << id)) === 0;
  }

  get size(): number {
    let size = 0;
    for (let at = 0; at < this.#words.length; at++) size += countBits(this.#words[at] as number);
    return size;
  }

  /** How many members are smaller than this member: a dense index. Only for a set that has stopped growing. */
  rank(id: number): number {
    this.#ranks ??= ranksOf(this.#words);
    return rankIn(this.#ranks, id);
  }

  /** Replaces each id with its rank, counted from `first`. */
  rankAll(ids: Uint32Array, first: number): void {
    const ranks = ranksOf(this.#words);
    for (let at = 0; at < ids.length; at++) ids[at] = first + rankIn(ranks, ids[at] as number);
  }

  /** Writes the members in order, so that each is at its rank. */
  copyTo(ids: Uint32Array): void {
    let rank = 0;
    for (let at = 0; at < this.#words.length; at++) {
      for (let word = this.#words[at] as number; word !== 0; word &= word - 1) {
        ids[rank++] = at * 32 + lowestBit(word);
      }
    }
  }

  /** Equal sets give equal bytes. */
  toBytes(): Uint8Array {
    return new Uint8Array(this.#words.buffer, 0, 4 * (this.#words.findLastIndex((word) => word !== 0) + 1));
  }

  #makeRoom(words: number): void {
    const wider = allocate(Int32Array, words);
    wider.set(this.#words);
    this.#words = wider;
  }
}
