import type { NodeType } from '../../core/ids.ts';
import type { Marts } from '../../db/marts.ts';
import { NAME_COLUMNS, type Name, namesIn } from '../../db/search-names.ts';
import type { Lookup } from './lookup.ts';
import { byPrefix, bySpelling, byWordPrefix, byWords, type Sources } from './rank-queries.ts';
import type { Hint } from './readings.ts';
import { containing } from './text-patterns.ts';

const ALLOWED = `type = coalesce(only_type, type) and (kinds is null or kind = any(kinds))
  and (near_year is null or year between near_year - 1 and near_year + 1)`;

/**
 * Setting a plan up costs as much as running it, so a statement holds only the parts that its lookup needs.
 * `offset 0` hides the values from the planner, so that each statement is planned once.
 */
function findNamesSql(marts: Marts, lookup: Lookup, isFiltered: boolean): string {
  const sources: Sources = {
    names: namesIn(marts),
    words: marts.table('search_words'),
    allowedName: isFiltered ? ALLOWED : 'true',
    allowedWord: isFiltered ? 'type = coalesce(only_type, type)' : 'true',
    checksNames: isFiltered || lookup.fragments.length > 0,
  };
  const ways = [
    lookup.spellings.length > 0 && bySpelling(sources),
    lookup.prefix && byPrefix(sources),
    lookup.words.length > 0 && byWords(sources),
    lookup.wordPrefix && byWordPrefix(sources),
  ];
  return `
    select ${NAME_COLUMNS} from ${sources.names}
    where rank = any(array(
      select rank
      from (
        select $1::text[] as spellings, imdb.search_spelling($2::text) as prefix, $3::text[] as words,
          $4::text as word_prefix, $5::text[] as fragments, $6::integer as depth, $7::integer as most,
          $8::text as only_type, $9::text[] as kinds, $10::integer as near_year
        offset 0
      ) as lookup, lateral ((${ways.filter(Boolean).join(') union all (')})) as found
    ))`;
}

export async function findNames(marts: Marts, lookup: Lookup, type?: NodeType, hint?: Hint): Promise<Name[]> {
  if (type && hint?.type && type !== hint.type) return [];
  return marts.query<Name>(findNamesSql(marts, lookup, Boolean(type || hint)), [
    lookup.spellings,
    lookup.prefix,
    lookup.words,
    lookup.wordPrefix,
    lookup.fragments.map(containing),
    lookup.depth,
    lookup.limit,
    type ?? hint?.type,
    hint?.kinds,
    hint?.year,
  ]);
}
