import type { Marts } from '../db/marts.ts';
import { type Name, variantOf } from '../db/search-names.ts';

/** The marts that the queries below read. */
export const MATCHED_MARTS = ['titles', 'search_titles'];

/** A build's tables, which need not be published yet. */
export type Tables = Pick<Marts, 'table' | 'query'>;

/** A title under one of its names. */
export interface NamedTitle extends Pick<Name, 'id' | 'year' | 'fame' | 'variant'> {
  kind: string;
}

const COLUMNS = 'id, year, kind, fame, place';

type Row<More> = Omit<NamedTitle, 'variant'> & { place: number } & More;

// `offset 0` folds each name once, and makes each lookup one probe of the index.
const titlesNamedSql = (tables: Tables): string => `
  select position, ${COLUMNS}
  from (
    select position, imdb.search_key(name) as wanted_key, first_year, last_year
    from unnest((select $1::text[]), (select $2::integer[]), (select $3::integer[]))
      with ordinality as wanted (name, first_year, last_year, position)
    offset 0
  ) as wanted, lateral (
    select distinct on (id) ${COLUMNS}
    from (
      select * from ${tables.table('search_titles')}
      where imdb.search_spelling(key) = imdb.search_spelling(wanted_key)
        and (first_year is null or year between first_year and last_year)
      offset 0
    ) as spelled
    where key = wanted_key
    order by id, place
  ) as named`;

/** The first and the last year in which a name's titles are wanted. Without them, all are. */
export type Years = [first: number, last: number] | null;

/** For each name, every title of its years whose primary, original or local name folds to the same. */
export async function titlesNamed(tables: Tables, names: string[], years: Years[] = []): Promise<NamedTitle[][]> {
  const titles = names.map((): NamedTitle[] => []);
  const rows = await tables.query<Row<{ position: number }>>(titlesNamedSql(tables), [
    names,
    ...[0, 1].map((end) => years.map((span) => span?.[end])),
  ]);
  for (const { position, place, ...title } of rows) titles[position - 1]?.push({ ...title, variant: variantOf(place) });
  return titles;
}

/** Enough for every title with about a thousand votes. */
const BEST_KNOWN_TITLES = 50_000;

const bestKnownSql = (tables: Tables): string => `
  select written as name, id, year, kind, imdb.search_title_fame(votes, degree) as fame, place
  from (
    select * from ${tables.table('titles')} order by votes desc nulls last, degree desc, id limit ${BEST_KNOWN_TITLES}
  ) as titles, lateral (values (0, name), (1, nullif(original_name, name))) as names (place, written)
  where written is not null`;

/** The primary and original names of the best-known titles. */
export async function bestKnownTitles(tables: Tables): Promise<(NamedTitle & { name: string })[]> {
  const rows = await tables.query<Row<{ name: string }>>(bestKnownSql(tables));
  return rows.map(({ place, ...title }) => ({ ...title, variant: variantOf(place) }));
}
