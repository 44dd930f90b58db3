import type { Marts } from '../catalogue/marts.ts';
import type { Name } from './name.ts';

export interface WantedTitle {
  name: string;
  year: number | null;
}

export interface NamedTitle extends Pick<Name, 'id' | 'year' | 'variant'> {
  kind: string;
}

// `offset 0` folds each name once, and makes each lookup one probe of the index.
const titlesNamedSql = (marts: Marts): string => `
  select position, id, year, kind, variant
  from (
    select position, imdb.search_key(name) as wanted_key, year as wanted_year
    from unnest($1::text[], $2::integer[]) with ordinality as wanted (name, year, position)
    offset 0
  ) as wanted, lateral (
    select distinct on (id) id, year, kind, variant, rank
    from (
      select * from ${marts.table('search_names')}
      where imdb.search_spelling(key) = imdb.search_spelling(wanted_key) offset 0
    ) as spelled
    where type = 'title' and key = wanted_key and (year between wanted_year - 1 and wanted_year + 1) is not false
    order by id, variant <> 'primary', variant <> 'original'
  ) as named
  order by position, rank`;

/**
 * For each wanted title, all titles with the same folded name, original or local title, the best known first.
 * Where both have a year, the two differ by one at most.
 */
export async function titlesNamed(marts: Marts, wanted: WantedTitle[]): Promise<NamedTitle[][]> {
  const rows = await marts.query<NamedTitle & { position: number }>(titlesNamedSql(marts), [
    wanted.map(({ name }) => name.replaceAll('\0', ' ')),
    wanted.map(({ year }) => year),
  ]);
  const titles = wanted.map((): NamedTitle[] => []);
  for (const { position, ...title } of rows) titles[position - 1]?.push(title);
  return titles;
}
