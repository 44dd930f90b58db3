/** A set of IMDb ids with one bit each: 5 MB holds all of IMDb's titles. */
export class IdSet {
  #words: Int32Array;
  #ranks: Int32Array | undefined;

  constructor(bytes: Uint8Array = new Uint8Array()) {
    this.#words = new Int32Array(bytes.length / 4);
    new Uint8Array(this.#words.buffer).set(bytes);
  }

  has(id: number): boolean {
    const at = id >>> 5;
    return at < this.#words.length && ((this.#words[at] as number) & (1 << id)) !== 0;
  }

  /** False when the id was there already. */
  add(id: number): boolean {
    const at = id >>> 5;
    if (at >= this.#words.length) {
      const wider = new Int32Array(Math.ceil((at + 1) * 1.5));
      wider.set(this.#words);
      this.#words = wider;
    }
    const word = this.#words[at] as number;
    this.#words[at] = word | (1 << id);
    return (word & (1 << id)) === 0;
  }

  get size(): number {
    return this.#words.reduce((size, word) => size + countBits(word), 0);
  }

  /** How many members are smaller than this member: a dense index. Only for a set that has stopped growing. */
  rank(id: number): number {
    this.#ranks ??= ranksOf(this.#words);
    const at = id >>> 5;
    return (this.#ranks[at] as number) + countBits((this.#words[at] as number) & ~(-1 << id));
  }

  /** Equal sets give equal bytes. */
  toBytes(): Uint8Array {
    return new Uint8Array(this.#words.buffer, 0, 4 * (this.#words.findLastIndex((word) => word !== 0) + 1));
  }
}

function ranksOf(words: Int32Array): Int32Array {
  const ranks = new Int32Array(words.length);
  let rank = 0;
  words.forEach((word, at) => {
    // Pages that are never written take no memory, which matters when one stray id is far above the rest.
    if (word !== 0) ranks[at] = rank;
    rank += countBits(word);
  });
  return ranks;
}

function countBits(word: number): number {
  let count = 0;
  for (let rest = word; rest !== 0; rest &= rest - 1) count++;
  return count;
}
