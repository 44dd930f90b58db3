/** A seeded generator (mulberry32): the same seed gives the same draws. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x9e3779b9) | 0;
  }

  next(): number {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let t = Math.imul(this.#state ^ (this.#state >>> 15), 1 | this.#state);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(list: ArrayLike<T>): T {
    return list[this.below(list.length)] as T;
  }

  /** A rank below `limit`, with weight 1 / (rank + offset). */
  zipf(limit: number, offset: number): number {
    return Math.min(limit - 1, Math.floor(offset * ((limit + offset) / offset) ** this.next() - offset));
  }

  /** Picks from a list whose first entries are the most common. */
  pickSkewed<T>(list: readonly T[], offset: number, among = list.length): T {
    return list[this.zipf(among, offset)] as T;
  }
}

/** A list in which each name stands as often as its weight, to pick from evenly. */
export const byWeight = (weights: Record<string, number>): string[] =>
  Object.entries(weights).flatMap(([name, weight]) => Array<string>(weight).fill(name));
