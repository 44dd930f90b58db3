import type { Correction } from './corrections.ts';
import type { Lookup } from './find-names.ts';
import { MOST_WORDS } from './fold-query.ts';
import { ARTICLES, FILLERS, synonymsOf } from './vocabulary.ts';

/** A shorter start of a word begins too many words to be worth finishing. */
const SHORTEST_WORD_PREFIX = 3;
const CORRECTIONS_FOLLOWED = 6;
const NAMES_PER_WORD = 8;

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
  return [...new Set([...spellings, ...withArticles])];
}

/** The words that a name would hold just as they are typed. */
function firmWords(words: string[]): string[] {
  const firm = words.slice(0, MOST_WORDS).filter((word) => !FILLERS.has(word) && synonymsOf(word).length === 0);
  return firm.length > 0 ? firm : words.slice(0, MOST_WORDS);
}

/** Takes the query at its word: names that are it, begin with it, or hold its rarest word and the others too. */
export function directLookup(words: string[], uses: Map<string, number>, limit: number): Lookup {
  const fragments = firmWords(words);
  const last = words.at(-1) ?? '';
  // The last word may be unfinished. If it is short as well, its own count says little of how many names it begins.
  const usesOf = (word: string): number =>
    word === last ? (word.length > 3 ? (uses.get(word) ?? 0) : Number.MAX_VALUE) : (uses.get(word) ?? Infinity);
  const rarest = fragments.reduce((a, b) => (usesOf(b) < usesOf(a) ? b : a));
  return {
    spellings: spellingsOf(words),
    prefix: words.join(''),
    words: uses.has(rarest) ? [rarest] : [],
    wordPrefix: rarest === last && last.length >= SHORTEST_WORD_PREFIX ? last : undefined,
    fragments,
    limit,
  };
}

/** Allows for mistakes: the query with each correction, and the best-known names that hold any one of its words. */
export function forgivingLookup(words: string[], corrections: Correction[], limit: number): Lookup {
  const spellings = corrections.map(({ at, word }) => respell(words, at, 1, word));
  const followed = words.flatMap((_, at) => corrections.filter((c) => c.at === at).slice(0, CORRECTIONS_FOLLOWED));
  const joined = words.slice(1, MOST_WORDS).map((word, at) => words[at] + word);
  return {
    spellings: [words.join(''), ...spellings, ...spellings.map((spelling) => `the${spelling}`)],
    words: [...new Set([...firmWords(words), ...joined, ...followed.map(({ word }) => word)])],
    limit,
    limitPerWord: NAMES_PER_WORD,
  };
}
