import type { NodeType } from '../../db/ids.ts';
import type { Marts } from '../catalogue/marts.ts';
import { escapeLike } from './like.ts';
import { NAME_COLUMNS, type Name } from './name.ts';
import type { Hint } from './readings.ts';
import { KNOWN, WELL_KNOWN } from './tiers.ts';

/** Where to look for names. Each way gives its best-known `limit`, and reads a bounded number of rows. */
export interface Lookup {
  /** Whole names, without spaces. */
  spellings: string[];
  /** The start of a name, without spaces. */
  prefix?: string;
  /** Words, each of which a name may hold. */
  words: string[];
  /** The start of one more such word. */
  wordPrefix?: string;
  /** What a name that is found by a word must hold besides. */
  fragments?: string[];
  limit: number;
  /** For each of `words`, if fewer than `limit`. */
  limitPerWord?: number;
}

/** Beyond the well-known names, a prefix reads this many index entries and no more. */
const RANGE = 300;
const COMPLETIONS = 12;

const startsWith = (text: string, prefix: string): string =>
  `${text} >= ${prefix} and ${text} < ${prefix} || chr(1114111)`;

const SPELLING = 'imdb.search_spelling(key)';
const ALLOWED = `type = any(types) and (kinds is null or kind = any(kinds))
  and (near_year is null or year between near_year - 1 and near_year + 1)`;

function findNamesSql(marts: Marts): string {
  const [names, words] = [marts.table('search_names'), marts.table('search_words')];

  const namesInTier = (tier: string, above: number, range: number): string => `(
    select * from (
      select * from ${names} where ${tier} and ${startsWith(SPELLING, 'prefix')} order by ${SPELLING} limit ${range}
    ) as tier
    where rank > ${above} and ${ALLOWED} order by rank limit most)`;

  const wordsInTier = (tier: string, above: number, range: number): string => `(
    select top_ranks from (
      select * from ${words} where ${tier} and ${startsWith('word', 'word_prefix')} order by word limit ${range}
    ) as tier
    where best_rank > ${above} and type = any(types) order by best_rank limit ${COMPLETIONS})`;

  const namesAt = (ranks: string, limit: string): string => `
    select name.* from (select distinct rank from ${ranks} order by rank limit ${RANGE}) as held,
      lateral (select * from ${names} where rank = held.rank offset 0) as name
    where ${ALLOWED} and replace(key, ' ', '') like all(fragments) limit ${limit}`;

  // `offset 0` keeps a subquery whole. It hides the values from the planner, so that one plan serves every call,
  // and it keeps each lookup a probe of an index. A later tier is read only if the earlier ones fall short.
  return `
    select ${NAME_COLUMNS}
    from (
      select $1::text[] as spellings, imdb.search_spelling($2::text) as prefix, $3::text[] as words,
        $4::text as word_prefix, $5::text[] as fragments, $6::integer as most, $7::integer as most_per_word,
        $8::text[] as types, $9::text[] as kinds, $10::integer as near_year
      offset 0
    ) as lookup, lateral (
      select spelled.* from unnest(spellings) as spelling, lateral (
        select * from ${names}
        where ${SPELLING} = imdb.search_spelling(spelling) and ${ALLOWED} order by rank limit most
      ) as spelled

      union all (
        ${namesInTier(`rank <= ${WELL_KNOWN}`, 0, WELL_KNOWN)}
        union all ${namesInTier(`rank <= ${KNOWN}`, WELL_KNOWN, RANGE)}
        union all ${namesInTier('true', KNOWN, RANGE)}
        limit most
      )

      union all
      select holding.* from unnest(words) as wanted, lateral (
        ${namesAt(`${words}, unnest(top_ranks) as rank where word = wanted and type = any(types)`, 'most_per_word')}
      ) as holding

      union all (${namesAt(
        `(
          ${wordsInTier(`best_rank <= ${WELL_KNOWN}`, 0, WELL_KNOWN)}
          union all ${wordsInTier('true', WELL_KNOWN, RANGE)}
          limit ${COMPLETIONS}
        ) as completions, unnest(top_ranks) as rank`,
        'most',
      )})
    ) as found`;
}

export function findNames(marts: Marts, lookup: Lookup, types: NodeType[], hint: Hint = {}): Promise<Name[]> {
  return marts.query<Name>(findNamesSql(marts), [
    lookup.spellings,
    lookup.prefix,
    lookup.words,
    lookup.wordPrefix,
    (lookup.fragments ?? []).map((fragment) => `%${escapeLike(fragment)}%`),
    lookup.limit,
    lookup.limitPerWord ?? lookup.limit,
    types.filter((type) => type === (hint.type ?? type)),
    hint.kinds,
    hint.year,
  ]);
}
