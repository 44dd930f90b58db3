import { addTo } from '../../core/groups.ts';

/** Sorts after any text that a prefix begins. */
const LAST_CHARACTER = '\uffff';

/** Finds the items that hold a term, or any term with some start. An item is known by its place in a list. */
export class TermIndex {
  /** In order, so that the terms of one prefix lie together, and so do their holders. */
  readonly terms: string[];
  readonly #starts: Uint32Array;
  readonly #holders: Uint32Array;

  constructor(termsOfEach: string[][]) {
    const holders = new Map<string, number[]>();
    termsOfEach.forEach((terms, place) => {
      for (const term of terms) addTo(holders, term, place);
    });
    this.terms = [...holders.keys()].sort();
    this.#starts = new Uint32Array(this.terms.length + 1);
    this.#holders = new Uint32Array(termsOfEach.reduce((sum, terms) => sum + terms.length, 0));
    let end = 0;
    this.terms.forEach((term, at) => {
      for (const place of holders.get(term) ?? []) this.#holders[end++] = place;
      this.#starts[at + 1] = end;
    });
  }

  /** In order. */
  holdersOf(term: string): Uint32Array {
    const at = this.#firstFrom(term);
    return this.#between(at, at + Number(this.terms[at] === term));
  }

  /** In no order, and an item may come more than once. */
  holdersOfPrefix(prefix: string): Uint32Array {
    return this.#between(this.#firstFrom(prefix), this.#firstFrom(prefix + LAST_CHARACTER));
  }

  #between(from: number, to: number): Uint32Array {
    return this.#holders.subarray(this.#starts[from], this.#starts[to]);
  }

  #firstFrom(text: string): number {
    let [low, high] = [0, this.terms.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.terms[middle] as string) < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
