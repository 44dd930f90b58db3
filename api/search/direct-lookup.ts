import { MOST_WORDS } from './fold-query.ts';
import { DEPTH, firmWords, type Lookup, respell } from './lookup.ts';
import { ARTICLES, FILLERS, stylisedFormsOf, synonymsOf } from './vocabulary.ts';

/** A shorter start of a word begins too many words to be worth finishing. */
const SHORTEST_WORD_PREFIX = 3;
/** Names are found by fame but ranked by their text too, so a few more are read than are shown. */
const SPARE = 2;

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

/** Takes the query at its word: names that are it, begin with it, or hold its rarest word and the others too. */
export function directLookup(words: string[], uses: Map<string, number>, limit: number): Lookup {
  const firm = firmWords(words);
  const last = words.at(-1) ?? '';
  // The last word may be unfinished. If it is short as well, its own count says little of how many names it begins.
  const usesOf = (word: string): number =>
    word === last
      ? word.length > SHORTEST_WORD_PREFIX
        ? (uses.get(word) ?? 0)
        : Number.MAX_VALUE
      : (uses.get(word) ?? Infinity);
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
