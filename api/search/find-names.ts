import type { NodeType } from '../../db/ids.ts';
import type { Marts } from '../catalogue/marts.ts';
import { containing } from './like.ts';
import { NAME_COLUMNS, type Name } from './name.ts';
import type { Hint } from './readings.ts';
import { KNOWN, WELL_KNOWN } from './tiers.ts';

/** Where to look for names. Each way reads a bounded number of rows, and gives the best known of them. */
export interface Lookup {
  /** Whole names, without spaces. */
  spellings: string[];
  /** The start of a name, without spaces. */
  prefix?: string;
  /** Words, any of which a name may hold. */
  words: string[];
  /** The start of one more such word. */
  wordPrefix?: string;
  /** What a name that is found by a word must hold besides. */
  fragments: string[];
  /** How many of a word's names are read to find those. */
  depth: number;
  /** How many names each spelling, prefix or word may give. */
  limit: number;
}

/** Beyond the well-known names, a prefix reads this many index entries and no more. */
const RANGE = 150;
const COMPLETIONS = 10;

const SPELLING = 'imdb.search_spelling(key)';
const ALLOWED = `type = any(types) and (kinds is null or kind = any(kinds))
  and (near_year is null or year between near_year - 1 and near_year + 1)`;

const startsWith = (text: string, prefix: string): string =>
  `${text} >= ${prefix} and ${text} < ${prefix} || chr(1114111)`;

const bySpelling = (names: string): string => `
  select spelled.* from unnest(spellings) as spelling, lateral (
    select ${NAME_COLUMNS} from ${names}
    where ${SPELLING} = imdb.search_spelling(spelling) and ${ALLOWED} order by rank limit most
  ) as spelled`;

// PostgreSQL reads a later part of a union only if the earlier ones fall short of the limit.
function byPrefix(names: string): string {
  const inTier = (tier: string, above: number, range: number): string => `(
    select * from (
      select ${NAME_COLUMNS} from ${names}
      where ${tier} and ${startsWith(SPELLING, 'prefix')} order by ${SPELLING} limit ${range}
    ) as tier
    where rank > ${above} and ${ALLOWED} order by rank limit most)`;
  return `
    ${inTier(`rank <= ${WELL_KNOWN}`, 0, WELL_KNOWN)}
    union all ${inTier(`rank <= ${KNOWN}`, WELL_KNOWN, RANGE)}
    union all ${inTier('true', KNOWN, RANGE)}
    limit most`;
}

const holding = (names: string, wordRows: string): string => `
  select name.*
  from (select unnest(top_ranks[:depth]) as rank from (${wordRows}) as word order by rank limit depth) as held,
    lateral (select ${NAME_COLUMNS} from ${names} where rank = held.rank offset 0) as name
  where ${ALLOWED} and replace(key, ' ', '') like all(fragments)
  limit most`;

const byWords = (names: string, words: string): string => `
  select holding.* from unnest(words) as wanted, lateral (
    ${holding(names, `select top_ranks from ${words} where word = wanted and type = any(types)`)}
  ) as holding`;

function byWordPrefix(names: string, words: string): string {
  const inTier = (tier: string, above: number, range: number): string => `(
    select top_ranks from (
      select best_rank, type, top_ranks from ${words}
      where ${tier} and ${startsWith('word', 'word_prefix')} order by word limit ${range}
    ) as tier
    where best_rank > ${above} and type = any(types) order by best_rank limit ${COMPLETIONS})`;
  const tiers = [inTier(`best_rank <= ${WELL_KNOWN}`, 0, WELL_KNOWN), inTier('true', WELL_KNOWN, RANGE)];
  return holding(names, `${tiers.join(' union all ')} limit ${COMPLETIONS}`);
}

// `offset 0` keeps a subquery whole. Here it hides the values from the planner, so that one plan serves every call.
function findNamesSql(marts: Marts, lookup: Lookup): string {
  const [names, words] = [marts.table('search_names'), marts.table('search_words')];
  const ways = [
    bySpelling(names),
    lookup.prefix && byPrefix(names),
    lookup.words.length > 0 && byWords(names, words),
    lookup.wordPrefix && byWordPrefix(names, words),
  ];
  return `
    select distinct on (rank) ${NAME_COLUMNS}
    from (
      select $1::text[] as spellings, imdb.search_spelling($2::text) as prefix, $3::text[] as words,
        $4::text as word_prefix, $5::text[] as fragments, $6::integer as depth, $7::integer as most,
        $8::text[] as types, $9::text[] as kinds, $10::integer as near_year
      offset 0
    ) as lookup, lateral ((${ways.filter(Boolean).join(') union all (')})) as found
    order by rank`;
}

export function findNames(marts: Marts, lookup: Lookup, types: NodeType[], hint: Hint = {}): Promise<Name[]> {
  return marts.query<Name>(findNamesSql(marts, lookup), [
    lookup.spellings,
    lookup.prefix,
    lookup.words,
    lookup.wordPrefix,
    lookup.fragments.map(containing),
    lookup.depth,
    lookup.limit,
    types.filter((type) => type === (hint.type ?? type)),
    hint.kinds,
    hint.year,
  ]);
}
