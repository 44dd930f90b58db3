import type { NodeType } from '../../core/ids.ts';
import type { Name } from '../../db/search-names.ts';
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
  /** The one of those words that may also be the start of a word. */
  unfinished?: string;
  /** What a name that is found by a word must hold besides. */
  fragments: string[];
  /** How many names each spelling, prefix or word may give. */
  limit: number;
}

/** Which names a lookup may give. A year allows for being one off. */
export interface Filter {
  type?: NodeType;
  kinds?: string[];
  year?: number;
}

export const allows = ({ type, kinds, year }: Filter, name: Name): boolean =>
  (!type || type === name.type) &&
  (!kinds || kinds.includes(name.kind ?? '')) &&
  (!year || Math.abs(year - (name.year ?? 0)) <= 1);

/** Only so many of a query's words are looked up one by one. The rest still count in its spelling. */
export const MOST_WORDS = 24;
/** A shorter start of a word begins too many words to be worth finishing. */
export const SHORTEST_WORD_PREFIX = 3;
/** Names are found by fame but ranked by their text too, so a few more are read than are shown. */
const SPARE = 2;

/** The spelling of the words with `text` in place of `count` of them. */
const respell = (words: string[], at: number, count: number, text: string): string =>
  words.toSpliced(at, count, text).join('');

/** The words that a name would hold just as they are typed. */
function firmWords(words: string[]): string[] {
  const firm = words.slice(0, MOST_WORDS).filter((word) => !FILLERS.has(word) && synonymsOf(word).length === 0);
  return firm.length > 0 ? firm : words.slice(0, MOST_WORDS);
}

/** The whole names that the words may stand for. These find an obscure name that is made of common words. */
export function spellingsOf(words: string[]): string[] {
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

/** Says how common a word is. The well-known names are sample enough. */
export interface WordCounts {
  usesOf(word: string, isUnfinished: boolean): number;
}

/** Takes the query at its word: names that are it, begin with it, or hold its rarest word and the others too. */
export function directLookup(words: string[], counts: WordCounts, limit: number): Lookup {
  const fragments = firmWords(words);
  const last = words.at(-1) ?? '';
  const usesOf = (word: string): number =>
    word === last && word.length <= SHORTEST_WORD_PREFIX ? Number.MAX_VALUE : counts.usesOf(word, word === last);
  const [rarest = '', next] = fragments.toSorted((a, b) => usesOf(a) - usesOf(b) || b.length - a.length);
  // "steph" of "steph spielberg" is rare only because it is cut short.
  const mayBeShortened = next && rarest !== last && usesOf(rarest) < counts.usesOf(rarest, true);
  return {
    spellings: spellingsOf(words),
    prefix: words.join(''),
    words: mayBeShortened ? [rarest, next] : [rarest],
    unfinished: last.length >= SHORTEST_WORD_PREFIX ? last : undefined,
    fragments,
    limit: limit + SPARE,
  };
}

/** For a word of the query, the words that it may stand for, the likeliest first. */
export type Corrections = Map<string, string[]>;

const LONGEST_RESPELLED = 24;
const CORRECTIONS_TRIED = 30;
const CORRECTIONS_FOLLOWED = 4;
const MOST_COMBINATIONS = 50;
export const MOST_STRAY_WORDS = 3;
const NAMES_PER_WORD = 6;

/** The spellings in which every word that has corrections takes one. */
function withAllCorrected(words: string[], corrections: Corrections): string[] {
  const each = Math.floor(MOST_COMBINATIONS ** (1 / corrections.size));
  let spellings = [''];
  for (const typed of words) {
    const options = corrections.get(typed)?.slice(0, each) ?? [];
    spellings = spellings
      .flatMap((start) => (options.length > 0 ? options : [typed]).map((word) => start + word))
      .slice(0, MOST_COMBINATIONS);
  }
  return spellings;
}

/** The spellings that are left without a few words at the start, at the end, or at both. */
function withoutStrays(words: string[]): string[] {
  const spellings: string[] = [];
  for (let start = 0; start <= MOST_STRAY_WORDS; start++) {
    for (let end = words.length; end > start && start + words.length - end <= MOST_STRAY_WORDS; end--) {
      spellings.push(words.slice(start, end).join(''));
    }
  }
  return spellings;
}

/** Allows for mistakes: the query with its corrections, and the best-known names that hold any one of its words. */
export function forgivingLookup(allWords: string[], corrections: Corrections): Lookup {
  const words = allWords.slice(0, MOST_WORDS);
  const whole = words.join('');
  const spellings = [
    ...withoutStrays(words),
    // A typo at a space spoils two words at once. Without an alphabet, few texts are one typo from the whole.
    ...(whole.length <= LONGEST_RESPELLED ? oneTypoFrom(whole, '') : []),
    ...[...corrections].flatMap(([typed, meant]) =>
      meant.slice(0, CORRECTIONS_TRIED).map((word) => respell(words, words.indexOf(typed), 1, word)),
    ),
    ...withAllCorrected(words, corrections),
  ];
  const joined = words.slice(1).flatMap((_, at) => [2, 3].map((count) => words.slice(at, at + count).join('')));
  const likeliest = [...corrections.values()].flatMap((meant) => meant.slice(0, CORRECTIONS_FOLLOWED));
  return {
    spellings: [...new Set(spellings)],
    words: [...new Set([...firmWords(words), ...joined, ...likeliest])],
    fragments: [],
    limit: NAMES_PER_WORD,
  };
}
