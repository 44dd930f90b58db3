import { MOST_WORDS } from './fold-query.ts';
import { FILLERS, synonymsOf } from './vocabulary.ts';

/** Where to look for names. Each way gives the best known that it finds. */
export interface Lookup {
  /** Whole names, without spaces. */
  spellings: string[];
  /** The start of a name, without spaces. */
  prefix?: string;
  /** Words, any of which a name may hold. */
  words: string[];
  /** The start of one more such word. */
  wordPrefix?: string;
  /** What a name that is found by a word must hold besides. */
  fragments: string[];
  /** How many of a word's names are read to find those. */
  depth: number;
  /** How many names each spelling, prefix or word may give. */
  limit: number;
}

/** `search_words` keeps 250 names of a word at hand, and leaves 20 or fewer unsorted. */
export const DEPTH = { least: 20, usual: 40, most: 250 };

/** The spelling of the words with `text` in place of `count` of them. */
export const respell = (words: string[], at: number, count: number, text: string): string =>
  words.toSpliced(at, count, text).join('');

/** The words that a name would hold just as they are typed. */
export function firmWords(words: string[]): string[] {
  const firm = words.slice(0, MOST_WORDS).filter((word) => !FILLERS.has(word) && synonymsOf(word).length === 0);
  return firm.length > 0 ? firm : words.slice(0, MOST_WORDS);
}
