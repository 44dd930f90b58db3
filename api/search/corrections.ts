import type { Marts } from '../catalogue/marts.ts';
import { WELL_KNOWN } from './tiers.ts';
import { oneTypoFrom } from './typos.ts';

/** A word of the catalogue that the query's word number `at` may be a slip for. */
export interface Correction {
  at: number;
  word: string;
}

const MOST_SUSPECTS = 4;
const LONGEST_SUSPECT = 24;
const SHORTEST_FOR_TRIGRAMS = 6;

// A slip is found in any word, by probing the btree for every text that is one slip away.
// Worse spelling is found in the words of well-known names, by their trigrams.
const correctionsSql = (marts: Marts): string => `
  select word from (
    select word, best_rank from ${marts.table('search_words')}
    where word = any(string_to_array((select $1::text), ' '))
    union all (
      select word, best_rank from ${marts.table('search_words')}
      where best_rank <= ${WELL_KNOWN} and word operator(public.%) (select $2::text)
      order by word operator(public.<->) (select $2::text) limit 3
    )
  ) as near
  group by word order by min(best_rank)`;

/** The halves of a word that may be two: "deniro". */
const halvesOf = (word: string): string[] =>
  [...word].flatMap((_, at, letters) =>
    at >= 1 && at <= letters.length - 4 ? [letters.slice(at).join(''), letters.slice(0, -at).join('')] : [],
  );

/** The corrections of each suspect word in turn, the best known first. */
export async function correctionsOf(marts: Marts, words: string[], suspects: string[]): Promise<Correction[]> {
  const corrections: Correction[] = [];
  for (const suspect of suspects.filter(({ length }) => length <= LONGEST_SUSPECT).slice(0, MOST_SUSPECTS)) {
    const rows = await marts.query<{ word: string }>(correctionsSql(marts), [
      [...oneTypoFrom(suspect), ...halvesOf(suspect)].join(' '),
      suspect.length >= SHORTEST_FOR_TRIGRAMS ? suspect : null,
    ]);
    corrections.push(...rows.map(({ word }) => ({ at: words.indexOf(suspect), word })));
  }
  return corrections;
}
