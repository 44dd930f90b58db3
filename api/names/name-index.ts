import type { NodeType } from '../../core/ids.ts';
import type { Name } from '../../db/search-names.ts';
import { allows, type Filter, type Lookup } from './lookup.ts';
import { Speller } from './speller.ts';
import { TermIndex } from './term-index.ts';
import { lettersOf, partsOf } from './typos.ts';

/** The letters and the type of a name, as bits. A name that lacks one of a lookup's bits is not even read. */
const traitsOf = (text: string, type?: NodeType): number =>
  (lettersOf(text) << 2) | (type ? { title: 1, person: 2 }[type] : 0);

/** Answers lookups from a list of names in memory, as stored-names.ts does from PostgreSQL. */
export class NameIndex<Item extends Name> {
  /** The best known first. */
  readonly names: Item[];
  readonly #spellingOf: string[];
  readonly #traits: Int32Array;
  readonly #spellings: TermIndex;
  readonly #words: TermIndex;
  readonly #speller: Speller;

  constructor(names: Item[]) {
    this.names = names;
    this.#spellingOf = names.map(({ key }) => key.replaceAll(' ', ''));
    this.#traits = new Int32Array(names.map(({ key, type }) => traitsOf(key, type)));
    this.#spellings = new TermIndex(this.#spellingOf.map((spelling) => [spelling]));
    this.#words = new TermIndex(names.map(({ key }) => key.split(' ')));
    this.#speller = new Speller(this.#words.terms);
  }

  /** How many of the names hold a word or, if it may be unfinished, one that it begins. */
  usesOf(word: string, isUnfinished = false): number {
    return (isUnfinished ? this.#words.holdersOfPrefix(word) : this.#words.holdersOf(word)).length;
  }

  find({ spellings, prefix, words, unfinished, fragments, limit }: Lookup, filter: Filter): Item[] {
    const isAllowed = (place: number): boolean => allows(filter, this.names[place] as Item);
    const traits = traitsOf(fragments.join(''), filter.type);
    const holdsAll = (place: number): boolean =>
      (traits & ~(this.#traits[place] as number)) === 0 &&
      fragments.every((fragment) => this.#spellingOf[place]?.includes(fragment)) &&
      isAllowed(place);

    const found = new Set<Item>();
    const take = (holders: Uint32Array, accepts: (place: number) => boolean): void => {
      for (const place of this.#bestOf(holders, limit, accepts)) found.add(this.names[place] as Item);
    };
    for (const spelling of spellings) take(this.#spellings.holdersOf(spelling), isAllowed);
    if (prefix) take(this.#spellings.holdersOfPrefix(prefix), isAllowed);
    for (const word of words) {
      take(this.#words.holdersOf(word), holdsAll);
      if (word === unfinished) take(this.#words.holdersOfPrefix(word), holdsAll);
    }
    return [...found];
  }

  /** The words of these names that a misspelled word may stand for: the closest first, and then the best known. */
  correctionsOf(typed: string): string[] {
    return [...this.#speller.wordsLike(typed), ...partsOf(typed).map((part) => [part, 2] as const)]
      .map(([word, typos]) => ({ word, typos, place: this.#words.holdersOf(word)[0] ?? -1 }))
      .filter(({ place }) => place >= 0)
      .sort((a, b) => a.typos - b.typos || a.place - b.place)
      .map(({ word }) => word);
  }

  /** The first places that are accepted. A title's local names count once, or they could take all the room. */
  #bestOf(holders: Uint32Array, limit: number, accepts: (place: number) => boolean): number[] {
    const best: number[] = [];
    let worst = this.names.length;
    for (const place of holders) {
      if (place >= worst || !accepts(place) || best.includes(place)) continue;
      const { variant, id } = this.names[place] as Item;
      if (variant === 'local' && best.some((other) => this.names[other]?.id === id)) continue;
      best.splice(best.findLastIndex((other) => other < place) + 1, 0, place);
      if (best.length > limit) best.pop();
      if (best.length === limit) worst = best.at(-1) as number;
    }
    return best;
  }
}
