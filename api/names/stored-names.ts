// The names beyond the well-known ones are found in PostgreSQL. Each statement reads a bounded number of rows, however
// large the catalogue is. Values hide behind `offset 0` or in a subquery, so that each statement is planned only once.
import type { NodeType } from '../../core/ids.ts';
import type { Marts } from '../../db/marts.ts';
import { NAME_COLUMNS, type Name, type NameRow, namesIn, toName } from '../../db/search-names.ts';
import { type NodeSource, type NodeTexts, readerOf } from '../nodes/read-rows.ts';
import type { Corrections, Filter, Lookup } from './lookup.ts';
import { containing, LAST_CHARACTER } from './text-patterns.ts';
import { oneTypoFrom, partsOf } from './typos.ts';
import type { WordFilter } from './word-filter.ts';

/** How many index entries a prefix reads, in alphabetical order, before the best known of them are chosen. */
const RANGE = { notableNames: 100, otherNames: 30, words: 100 };
const COMPLETIONS = 10;
/** `search_words` keeps 250 nodes of a word, and leaves 20 or fewer unsorted. */
const DEPTH = { usual: 30, most: 250 };
/** `search_words` marks the first letters of a node's words in so many bits. */
const INITIAL_BITS = 13;

const TYPES: NodeType[] = ['title', 'person'];
const SPELLING = 'imdb.search_spelling(key)';
const FILTERED = `(kinds is null or kind = any(kinds))
  and (near_year is null or year between near_year - 1 and near_year + 1)`;

const unionOf = (queries: string[]): string => queries.map((query) => `(${query})`).join(' union all ');

/** Runs a query for `NAME_COLUMNS`. Its rows come as one JSON value, which is quicker to write and to parse. */
export async function queryNames(marts: Marts, sql: string, values: unknown[]): Promise<Name[]> {
  const [found] = await marts.query<{ rows: NameRow[] | null }>(sql, values);
  return found?.rows?.map(toName) ?? [];
}

export const SELECT_NAMES = `select json_agg(json_build_array(${NAME_COLUMNS})) as rows`;

const bySpelling = (names: string, allowed: string): string => `
  select spelled.* from unnest(spellings) as spelling, lateral (
    select ${NAME_COLUMNS} from ${names}
    where ${SPELLING} = imdb.search_spelling(spelling) and ${allowed} order by fame desc limit most
  ) as spelled`;

// PostgreSQL reads a later part of a union only if the earlier ones fall short of the limit.
function byPrefix(sources: string[], allowed: string): string {
  const begun = (tier: string, range: number): string =>
    unionOf(
      sources.map(
        (names) => `
          select ${NAME_COLUMNS} from ${names}
          where ${tier} and ${SPELLING} between prefix and prefix || ${LAST_CHARACTER} order by ${SPELLING} limit ${range}`,
      ),
    );
  const best = (names: string, condition: string): string =>
    `select * from (${names}) as begun where ${condition} and ${allowed} order by fame desc limit most`;
  return `${unionOf([
    best(begun('imdb.search_is_notable(fame)', RANGE.notableNames), 'true'),
    best(begun('true', RANGE.otherNames), 'not imdb.search_is_notable(fame)'),
  ])} limit most`;
}

/** The names of the node that `node` stands for, as `search_words` writes it. */
const namesOfNode = (marts: Marts, types: NodeType[], condition: string): string =>
  unionOf(
    types.map(
      (type) => `
        select ${NAME_COLUMNS} from ${namesIn(marts, type)}
        where node & 1 = ${Number(type === 'person')} and id = (node & 4294967295) >> 1 and ${condition} offset 0`,
    ),
  );

const byWords = (marts: Marts, types: NodeType[], allowed: string): string => `
  select holding.* from unnest(words, initials) as word (wanted, other_initials), lateral (
    select name.*
    from (
      select unnest(nodes[:depth]) as node
      from (
        select nodes from (
          select best, nodes from ${marts.table('search_words')}
          where word between wanted and wanted || case when wanted = unfinished then ${LAST_CHARACTER} else '' end
          order by word limit ${RANGE.words}
        ) as begun
        order by best limit ${COMPLETIONS}
      ) as completions
      order by node limit depth
    ) as held, lateral (
      ${namesOfNode(marts, types, `strpos(key, wanted) > 0 and replace(key, ' ', '') like all(fragments) and ${allowed}`)}
    ) as name
    where (node >> 32) & other_initials > 0
    limit most
  ) as holding`;

/** A name that holds the word is read only if another of its words may begin as one of the other fragments does. */
function initialsBeside(word: string, fragments: string[]): number {
  const others = fragments.filter((fragment) => fragment !== word);
  const bits = others.reduce((sum, other) => sum | (1 << ((other.codePointAt(0) ?? 0) % INITIAL_BITS)), 0);
  return bits || 2 ** INITIAL_BITS - 1;
}

/** The rows that a lookup finds. Setting a plan up costs as much as running it, so this holds only the parts it needs. */
function lookupQuery(marts: Marts, lookup: Lookup, { type, kinds, year }: Filter): { from: string; values: unknown[] } {
  const { spellings, prefix, words, unfinished, fragments, limit } = lookup;
  const types = type ? [type] : TYPES;
  const sources = types.map((one) => namesIn(marts, one));
  const allowed = kinds || year ? FILTERED : 'true';
  const ways = [
    ...(spellings.length > 0 ? sources.map((names) => bySpelling(names, allowed)) : []),
    ...(prefix ? [byPrefix(sources, allowed)] : []),
    ...(words.length > 0 ? [byWords(marts, types, allowed)] : []),
  ];
  // A short last word is most likely still being typed, and then the prefix finds the name.
  const readsOn = (fragments.length > 1 && (fragments.at(-1)?.length ?? 0) > 3) || type || year;
  const depth = readsOn ? DEPTH.most : Math.max(DEPTH.usual, limit);
  const initials = words.map((word) => initialsBeside(word, fragments));
  return {
    from: `(
      select $1::text[] as spellings, imdb.search_spelling($2::text) as prefix, $3::text[] as words,
        $4::integer[] as initials, $5::text as unfinished, $6::text[] as fragments, $7::integer as depth,
        $8::integer as most, $9::text[] as kinds, $10::integer as near_year
      offset 0
    ) as lookup, lateral (${unionOf(ways)}) as found`,
    values: [spellings, prefix, words, initials, unfinished, fragments.map(containing), depth, limit, kinds, year],
  };
}

/** A name that several ways find comes once for each. */
export function findStored(marts: Marts, lookup: Lookup, filter: Filter): Promise<Name[]> {
  const { from, values } = lookupQuery(marts, lookup, filter);
  return queryNames(marts, `${SELECT_NAMES} from ${from}`, values);
}

export interface Found {
  names: Name[];
  nodes: NodeTexts[];
}

/** The same, with the nodes of the names that have at most some fame. A trip of their own took a quarter of a search. */
export async function findWithNodes(
  marts: NodeSource,
  lookup: Lookup,
  filter: Filter,
  mostFame: number,
): Promise<Found> {
  const { from, values } = lookupQuery(marts, lookup, filter);
  const reader = readerOf(marts);
  const keysOf = (kind: string): string =>
    `array_agg(id) filter (where kind ${kind} and fame <= (select $11::integer))`;
  const [{ rows, ...lines } = {}] = await marts.query<{ rows?: NameRow[] | null }>(
    `select rows, ${reader.nodeColumns({ title: 'titles', person: 'people' })}
     from (${SELECT_NAMES}, ${keysOf('is not null')} as titles, ${keysOf('is null')} as people from ${from}) as keys`,
    [...values, mostFame],
  );
  return { names: rows?.map(toName) ?? [], nodes: [reader.nodesIn(lines)] };
}

/** Those names of some nodes that hold any of the words. A node is given as `nodeNumberOf` numbers it. */
export const namesOfNodes = (marts: Marts, nodes: number[], words: string[]): Promise<Name[]> =>
  queryNames(
    marts,
    `${SELECT_NAMES} from unnest((select $1::bigint[])) as node,
      lateral (${namesOfNode(marts, TYPES, 'key like any((select $2::text[])::text[])')}) as name`,
    [nodes, words.map(containing)],
  );

const correctionsSql = (words: string): string => `
  select typed, (
    select string_agg(word, ' ' order by best) from ${words} where word = any(string_to_array(probes, ' '))
  ) as meant
  from unnest((select $1::text[]), (select $2::text[])) as suspect (typed, probes)`;

/** The words that are one typo from each suspect. Of the hundreds of texts that are, the filter leaves a few to probe for. */
export async function storedCorrections(marts: Marts, allWords: WordFilter, suspects: string[]): Promise<Corrections> {
  const probesFor = (word: string): string[] =>
    [...oneTypoFrom(word), ...partsOf(word)].filter((text) => allWords.mayHold(text));
  const rows = await marts.query<{ typed: string; meant: string | null }>(correctionsSql(marts.table('search_words')), [
    suspects,
    suspects.map((word) => probesFor(word).join(' ')),
  ]);
  return new Map(rows.flatMap(({ typed, meant }) => (meant ? [[typed, meant.split(' ')]] : [])));
}
