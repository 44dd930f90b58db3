import type { Marts } from '../../db/marts.ts';
import { startsWith } from './text-patterns.ts';
import { WELL_KNOWN } from './tiers.ts';
import { oneTypoFrom, typosBetween } from './typos.ts';

/** A word of the catalogue that may have been meant by the query's word number `at`. */
export interface Correction {
  at: number;
  word: string;
  /** Among the corrections of that word, by fame, from 1. */
  place: number;
}

const SHORTEST_WITH_TWO_TYPOS = 6;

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

/** The words that are one typo from a suspect, or that share much of their spelling with it. */
export async function nearCorrections(
  marts: Marts,
  words: string[],
  suspects: string[],
  among: 'well-known' | 'all',
): Promise<Correction[]> {
  if (suspects.length === 0) return [];
  const tier = among === 'all' ? 'true' : `best_rank <= ${WELL_KNOWN}`;
  return marts.query<Correction>(correctionsSql(marts.table('search_words'), tier), [
    suspects.map((word) => words.indexOf(word)),
    suspects.map((word) => [...oneTypoFrom(word), ...partsOf(word)].join(' ')),
    suspects.map((word) => (word.length >= SHORTEST_WITH_TWO_TYPOS ? word : null)),
  ]);
}

const alikeSql = (words: string): string => `
  select string_agg(word, ' ' order by best_rank) as words from ${words}
  where best_rank <= ${WELL_KNOWN} and ${startsWith('word', 'left((select $1::text), 1)')}
    and abs(length(word) - length((select $1::text))) <= 2`;

/** The last resort: two typos can spoil nearly every trigram, so it compares all well-known words of one initial. */
export async function farCorrections(marts: Marts, words: string[], suspects: string[]): Promise<Correction[]> {
  const corrections: Correction[] = [];
  for (const suspect of suspects.filter(({ length }) => length >= SHORTEST_WITH_TWO_TYPOS)) {
    const [alike] = await marts.query<{ words: string | null }>(alikeSql(marts.table('search_words')), [suspect]);
    const close = (alike?.words?.split(' ') ?? []).filter((word) => typosBetween(suspect, word, 2) === 2);
    corrections.push(...close.map((word, index) => ({ at: words.indexOf(suspect), word, place: index + 1 })));
  }
  return corrections;
}
