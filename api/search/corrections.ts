import type { Marts } from '../catalogue/marts.ts';
import { WELL_KNOWN } from './tiers.ts';
import { oneTypoFrom } from './typos.ts';

/** A word of the catalogue that may have been meant by the query's word number `at`. */
export interface Correction {
  at: number;
  word: string;
  /** Among the corrections of that word, by fame, from 1. */
  place: number;
}

const MOST_SUSPECTS = 3;
const LONGEST_SUSPECT = 24;
const SHORTEST_FOR_TRIGRAMS = 6;

// One typo is found in any word, by probing the btree for every text that is one typo away.
// Worse spelling is found in the words of well-known names, by their trigrams.
const correctionsSql = (words: string, tier: string): string => `
  select at, word, (row_number() over (partition by at order by min(best_rank)))::integer as place
  from unnest((select $1::integer[]), (select $2::text[]), (select $3::text[])) as suspect (at, probes, long_word),
    lateral (
      select word, best_rank from ${words} where ${tier} and word = any(string_to_array(probes, ' '))
      union all (
        select word, best_rank from ${words}
        where best_rank <= ${WELL_KNOWN} and word operator(public.%) long_word
        order by word operator(public.<->) long_word limit 2
      )
    ) as near
  group by at, word`;

/** The longer parts of a word that may be two: "niro" of "deniro". */
const partsOf = (word: string): string[] =>
  [...word].flatMap((_, at, letters) =>
    at >= 2 && at <= letters.length - 4 ? [letters.slice(at).join(''), letters.slice(0, -at).join('')] : [],
  );

export async function correctionsOf(
  marts: Marts,
  words: string[],
  suspects: string[],
  among: 'well-known' | 'all',
): Promise<Correction[]> {
  const chosen = suspects.filter(({ length }) => length <= LONGEST_SUSPECT).slice(0, MOST_SUSPECTS);
  if (chosen.length === 0) return [];
  const tier = among === 'all' ? 'true' : `best_rank <= ${WELL_KNOWN}`;
  return marts.query<Correction>(correctionsSql(marts.table('search_words'), tier), [
    chosen.map((word) => words.indexOf(word)),
    chosen.map((word) => [...oneTypoFrom(word), ...partsOf(word)].join(' ')),
    chosen.map((word) => (word.length >= SHORTEST_FOR_TRIGRAMS ? word : null)),
  ]);
}
