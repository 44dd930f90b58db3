import type { Marts } from '../catalogue/marts.ts';
import { foldQuery } from './fold-query.ts';
import { escapeLike } from './like.ts';
import { firstOfEachNode, NAME_COLUMNS, type Name } from './name.ts';
import type { SearchQuery } from './schemas.ts';
import { WELL_KNOWN } from './tiers.ts';

const HOLDS = `key like pattern and name collate "C" ~ literal and type = coalesce(only_type, type)`;

const searchSql = (names: string): string => `
  select ${NAME_COLUMNS}
  from (
    select $1::text as pattern, $2::text as literal, $3::text as only_type, $4::integer as after,
      $5::integer as most, $6::text as word_pattern
    offset 0
  ) as query, lateral (${names} limit most) as found`;

/** A common text is found among the well-known names. A rarer one is found through the trigrams of its words. */
const throughWordsSql = (marts: Marts): string =>
  searchSql(`(
    select * from ${marts.table('search_names')}
    where rank > after and rank <= ${WELL_KNOWN} and ${HOLDS} order by rank
  ) union all (
    select name.* from (
      select distinct rank from ${marts.table('search_words')}, unnest(top_ranks || other_ranks) as rank
      where word like word_pattern and type = coalesce(only_type, type) and rank > greatest(after, ${WELL_KNOWN})
      order by rank
    ) as held, lateral (select * from ${marts.table('search_names')} where rank = held.rank offset 0) as name
    where ${HOLDS}
  )`);

/** Punctuation is in no index, so the names are read in order until enough are found. */
const throughNamesSql = (marts: Marts): string =>
  searchSql(`select * from ${marts.table('search_names')} where rank > after and ${HOLDS} order by rank`);

/** A regular expression for the text in any letter case. `ilike` would depend on the database's locale. */
function inAnyCase(text: string): string {
  const forms = (letter: string): string[] => [letter, letter.toUpperCase(), letter.toUpperCase().toLowerCase()];
  const escaped = (form: string): string => `\\U${form.codePointAt(0)?.toString(16).padStart(8, '0')}`;
  const isOneLetter = (form: string): boolean => [...form].length === 1;
  return [...text].map((letter) => `[${forms(letter).filter(isOneLetter).map(escaped).join('')}]`).join('');
}

/** A pattern for the text's longest word. Only the first may be the end of a word, and only the last its start. */
function wordPattern(words: string[]): string {
  const patterns = words.map(
    (word, at) => `${at === 0 ? '%' : ''}${escapeLike(word)}${at === words.length - 1 ? '%' : ''}`,
  );
  const trigrams = (at: number): number =>
    (words[at]?.length ?? 0) + (at > 0 ? 1 : 0) + (at < words.length - 1 ? 1 : 0);
  return patterns[words.reduce((best, _, at) => (trigrams(at) > trigrams(best) ? at : best), 0)] ?? '';
}

/** The best-known names that hold the text as it was typed, letter case aside. */
export async function namesContaining(marts: Marts, { q, type, limit }: SearchQuery): Promise<Name[]> {
  const { words } = await foldQuery(marts, q);
  const key = words.join(' ');
  const hasWords = /(?!\p{Lm})[\p{L}\p{N}]/u.test(key);
  const sql = hasWords ? throughWordsSql(marts) : throughNamesSql(marts);
  const pattern = hasWords ? `%${escapeLike(key)}%` : '%';

  // One title may hold the text in many of its names, so a page of names can fall short of a page of results.
  const names: Name[] = [];
  for (let most = limit + 10; ; most *= 2) {
    const after = names.at(-1)?.rank ?? 0;
    const more = await marts.query<Name>(sql, [
      pattern,
      inAnyCase(q.normalize()),
      type,
      after,
      most,
      wordPattern(words),
    ]);
    names.push(...more);
    const found = firstOfEachNode(names, (name) => name);
    if (found.length > limit || more.length < most) {
      const byOwnName = new Map(
        names.filter((name) => name.variant === 'primary').map((name) => [name.type + name.id, name]),
      );
      return found.slice(0, limit).map((name) => byOwnName.get(name.type + name.id) ?? name);
    }
  }
}
