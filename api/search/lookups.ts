import type { Correction } from './corrections.ts';
import { MOST_WORDS } from './fold-query.ts';
import { oneTypoFrom } from './typos.ts';
import { ARTICLES, FILLERS, stylisedFormsOf, synonymsOf } from './vocabulary.ts';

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

/** How far to read a word's names. `search_words` keeps 250 at hand, and leaves 20 or fewer unsorted. */
const DEPTH = { least: 20, usual: 40, most: 250 };
/** A shorter start of a word begins too many words to be worth finishing. */
const SHORTEST_WORD_PREFIX = 3;
/** Names are found by fame but ranked by their text too, so a few more are read than are shown. */
const SPARE = 2;
const LONGEST_RESPELLED = 24;
const CORRECTIONS_FOLLOWED = 3;
const NAMES_PER_CORRECTION = 6;

const respell = (words: string[], at: number, count: number, text: string): string =>
  words.toSpliced(at, count, text).join('');

/** The whole names that the words may stand for. These find an obscure name that is made of common words. */
function spellingsOf(words: string[]): string[] {
  const spelling = words.join('');
  if (words.length > MOST_WORDS) return [spelling];
  const spellings = words.flatMap((word, at) => [
    [...words.slice(at), ...words.slice(0, at)].join(''),
    ...synonymsOf(word).map((synonym) => respell(words, at, 1, synonym)),
    ...synonymsOf(word + words[at + 1]).map((synonym) => respell(words, at, 2, synonym)),
    ...(FILLERS.has(word) && words.length > 1 ? [respell(words, at, 1, '')] : []),
  ]);
  const withArticles = spelling.length > 2 ? ARTICLES.map((article) => article + spelling) : [];
  const stylised = words.length === 1 && spelling.length > 3 ? stylisedFormsOf(spelling) : [];
  return [...new Set([...spellings, ...withArticles, ...stylised])];
}

/** The words that a name would hold just as they are typed. */
function firmWords(words: string[]): string[] {
  const firm = words.slice(0, MOST_WORDS).filter((word) => !FILLERS.has(word) && synonymsOf(word).length === 0);
  return firm.length > 0 ? firm : words.slice(0, MOST_WORDS);
}

/** Takes the query at its word: names that are it, begin with it, or hold its rarest word and the others too. */
export function directLookup(words: string[], uses: Map<string, number>, limit: number): Lookup {
  const firm = firmWords(words);
  const last = words.at(-1) ?? '';
  // The last word may be unfinished. If it is short as well, its own count says little of how many names it begins.
  const usesOf = (word: string): number =>
    word === last ? (word.length > 3 ? (uses.get(word) ?? 0) : Number.MAX_VALUE) : (uses.get(word) ?? Infinity);
  const rarest = firm.reduce((a, b) => (usesOf(b) < usesOf(a) ? b : a));
  return {
    spellings: spellingsOf(words),
    prefix: words.join(''),
    words: uses.has(rarest) ? [rarest] : [],
    wordPrefix: rarest === last && last.length >= SHORTEST_WORD_PREFIX ? last : undefined,
    fragments: firm.filter((word) => word !== rarest),
    depth: Math.max(DEPTH.usual, 2 * limit),
    limit: limit + SPARE,
  };
}

/** Reads on through the names of the rarest word, where every word is a real one and there is more to read. */
export function deeperLookup(lookup: Lookup, uses: Map<string, number>): Lookup | undefined {
  const hasMore = lookup.words.some((word) => (uses.get(word) ?? 0) > lookup.depth);
  const areReal = lookup.fragments.every((word) => uses.has(word));
  return hasMore && areReal
    ? { ...lookup, spellings: [], prefix: undefined, wordPrefix: undefined, depth: DEPTH.most }
    : undefined;
}

/** Allows for mistakes: the query with each correction, and the best-known names that hold any one of its words. */
export function forgivingLookup(words: string[], corrections: Correction[]): Lookup {
  const spellings = corrections.map(({ at, word }) => respell(words, at, 1, word));
  // A typo at a space spoils two words at once. Without an alphabet, few texts are one typo from the whole.
  const whole = words.join('');
  const wholeTypos = whole.length <= LONGEST_RESPELLED ? oneTypoFrom(whole, '') : [];
  const followed = corrections.filter(({ place }) => place <= CORRECTIONS_FOLLOWED).map(({ word }) => word);
  const joined = words
    .slice(1, MOST_WORDS)
    .flatMap((_, at) => [2, 3].map((count) => words.slice(at, at + count).join('')));
  return {
    spellings: [whole, ...wholeTypos, ...spellings],
    words: [...new Set([...firmWords(words), ...joined, ...followed])],
    fragments: [],
    depth: DEPTH.least,
    limit: NAMES_PER_CORRECTION,
  };
}
