import type { Correction } from './corrections.ts';
import { MOST_WORDS } from './fold-query.ts';
import { DEPTH, firmWords, type Lookup, respell } from './lookup.ts';
import { oneTypoFrom } from './typos.ts';

const LONGEST_RESPELLED = 24;
const CORRECTIONS_FOLLOWED = 3;
const CORRECTIONS_COMBINED = 7;
const NAMES_PER_WORD = 6;

/** The spellings in which every word that has corrections takes one. */
function withAllCorrected(words: string[], corrections: Correction[]): string[] {
  let spellings = [''];
  for (const [at, typed] of words.entries()) {
    const options = corrections
      .filter((it) => it.at === at && it.place <= CORRECTIONS_COMBINED)
      .map(({ word }) => word);
    spellings = spellings.flatMap((start) => (options.length > 0 ? options : [typed]).map((word) => start + word));
  }
  return spellings;
}

/** Allows for mistakes: the query with its corrections, and the best-known names that hold any one of its words. */
export function forgivingLookup(words: string[], corrections: Correction[]): Lookup {
  const whole = words.join('');
  const likeliest = corrections.filter(({ place }) => place <= CORRECTIONS_FOLLOWED);
  const spellings = [
    whole,
    // A typo at a space spoils two words at once. Without an alphabet, few texts are one typo from the whole.
    ...(whole.length <= LONGEST_RESPELLED ? oneTypoFrom(whole, '') : []),
    ...corrections.map(({ at, word }) => respell(words, at, 1, word)),
    ...withAllCorrected(words, corrections),
  ];
  const joined = words
    .slice(1, MOST_WORDS)
    .flatMap((_, at) => [2, 3].map((count) => words.slice(at, at + count).join('')));
  return {
    spellings: [...new Set(spellings)],
    words: [...new Set([...firmWords(words), ...joined, ...likeliest.map(({ word }) => word)])],
    fragments: [],
    depth: DEPTH.least,
    limit: NAMES_PER_WORD,
  };
}
