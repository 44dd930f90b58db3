import type { Marts } from '../db/marts.ts';
import { type Name, namesIn } from '../db/search-names.ts';

/** The marts that the queries below read. */
export const MATCHED_MARTS = ['search_names'];

/** A build's tables, which need not be published yet. */
export type Tables = Pick<Marts, 'table' | 'query'>;

/** A title under one of its names. */
export interface NamedTitle extends Pick<Name, 'id' | 'year' | 'fame' | 'variant'> {
  kind: string;
}

const COLUMNS = 'id, year, kind, fame, variant';

// `offset 0` folds each name once, and makes each lookup one probe of the index.
const titlesNamedSql = (tables: Tables): string => `
  select position, ${COLUMNS}
  from (
    select position, imdb.search_key(name) as wanted_key
    from unnest((select $1::text[])) with ordinality as wanted (name, position)
    offset 0
  ) as wanted, lateral (
    select distinct on (id) ${COLUMNS}
    from (
      select * from ${namesIn(tables as Marts)}
      where imdb.search_spelling(key) = imdb.search_spelling(wanted_key) offset 0
    ) as spelled
    where type = 'title' and key = wanted_key
    order by id, variant <> 'primary', variant <> 'original'
  ) as named`;

/** For each name, every title whose primary, original or local name folds to the same. */
export async function titlesNamed(tables: Tables, names: string[]): Promise<NamedTitle[][]> {
  const titles = names.map((): NamedTitle[] => []);
  const rows = await tables.query<NamedTitle & { position: number }>(titlesNamedSql(tables), [names]);
  for (const row of rows) titles[row.position - 1]?.push(row);
  return titles;
}

/** Enough for every title with about a thousand votes. */
const BEST_KNOWN_NAMES = 50_000;

const bestKnownSql = (tables: Tables): string => `
  select name, ${COLUMNS}
  from ${namesIn(tables as Marts)}
  where type = 'title' and variant <> 'local'
  order by fame desc, id, name
  limit ${BEST_KNOWN_NAMES}`;

/** The primary and original names of the best-known titles. */
export const bestKnownTitles = (tables: Tables): Promise<(NamedTitle & { name: string })[]> =>
  tables.query(bestKnownSql(tables));
