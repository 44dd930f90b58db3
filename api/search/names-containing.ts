import type { Marts } from '../../db/marts.ts';
import { firstOfEachNode, NAME_COLUMNS, type Name, namesIn } from '../../db/search-names.ts';
import { foldQuery } from './fold-query.ts';
import type { SearchQuery } from './schemas.ts';
import { containing, escapeLike } from './text-patterns.ts';
import { WELL_KNOWN } from './tiers.ts';

const OF_TYPE = 'type = coalesce(only_type, type)';
const HOLDS_TEXT = `key like pattern and name collate "C" ~ any_case and ${OF_TYPE}`;

/** A common text is found among the well-known names. A rarer one is found through the trigrams of its words. */
const throughWords = (names: string, words: string): string => `
  (select * from ${names} where rank > after and rank <= ${WELL_KNOWN} and ${HOLDS_TEXT} order by rank)
  union all
  select name.*
  from (
    select distinct rank from ${words}, unnest(top_ranks || other_ranks) as rank
    where word like word_pattern and ${OF_TYPE} and rank > greatest(after, ${WELL_KNOWN}) order by rank
  ) as held, lateral (select * from ${names} where rank = held.rank offset 0) as name
  where ${HOLDS_TEXT}`;

/** Punctuation is in no index, so the names are read in order until enough are found. */
const throughNames = (names: string): string =>
  `select * from ${names} where rank > after and name like pattern and ${OF_TYPE} order by rank`;

const pageOf = (names: string): string => `
  select ${NAME_COLUMNS}
  from (
    select $1::text as pattern, $2::text as word_pattern, $3::text as any_case, $4::text as only_type,
      $5::integer as after, $6::integer as most
    offset 0
  ) as query, lateral (${names} limit most) as found`;

/** A regular expression for the text in any letter case. `ilike` would depend on the database's locale. */
function inAnyCase(text: string): string {
  const formsOf = (letter: string): string[] => [letter, letter.toLowerCase(), letter.toUpperCase()];
  const isOneLetter = (form: string): boolean => [...form].length === 1;
  const escaped = (form: string): string => `\\U${form.codePointAt(0)?.toString(16).padStart(8, '0')}`;
  return [...text].map((letter) => `[${formsOf(letter).filter(isOneLetter).map(escaped).join('')}]`).join('');
}

/** The pattern for the text's most telling word. Only the first may be the end of a word, and the last its start. */
function wordPattern(words: string[]): string {
  const patterns = `%${escapeLike(words.join(' '))}%`.split(' ');
  const trigramsIn = (pattern: string): number => pattern.length - 2 * (pattern.split('%').length - 1);
  return patterns.reduce((best, pattern) => (trigramsIn(pattern) > trigramsIn(best) ? pattern : best));
}

/** The best-known names that hold the text as it was typed, letter case aside. */
export async function namesContaining(marts: Marts, { q, type, limit }: SearchQuery): Promise<Name[]> {
  const text = q.normalize();
  const { words } = await foldQuery(marts, text);
  const names = namesIn(marts);
  const hasLetters = /[\p{Lu}\p{Ll}\p{Lo}\p{Nd}]/u.test(text);
  const sql = pageOf(hasLetters ? throughWords(names, marts.table('search_words')) : throughNames(names));
  const values = [containing(hasLetters ? words.join(' ') : text), wordPattern(words), inAnyCase(text), type];

  // A title may hold the text in many of its names, so one page of names can fall short of a page of results.
  const found: Name[] = [];
  for (let most = 2 * limit; ; most *= 2) {
    const more = await marts.query<Name>(sql, [...values, found.at(-1)?.rank ?? 0, most]);
    found.push(...more);
    const results = firstOfEachNode(found, (name) => name);
    if (results.length >= limit || more.length < most) return results.slice(0, limit);
  }
}
