import type { Marts } from '../db/marts.ts';
import { type Name, namesIn } from '../db/search-names.ts';

export interface NamedTitle extends Pick<Name, 'id' | 'year' | 'variant'> {
  kind: string;
}

// `offset 0` folds each name once, and makes each lookup one probe of the index.
const titlesNamedSql = (marts: Marts): string => `
  select position, id, year, kind, variant
  from (
    select position, imdb.search_key(name) as wanted_key
    from unnest((select $1::text[])) with ordinality as wanted (name, position)
    offset 0
  ) as wanted, lateral (
    select distinct on (id) id, year, kind, variant, rank
    from (
      select * from ${namesIn(marts)}
      where imdb.search_spelling(key) = imdb.search_spelling(wanted_key) offset 0
    ) as spelled
    where type = 'title' and key = wanted_key
    order by id, variant <> 'primary', variant <> 'original'
  ) as named
  order by position, rank`;

/** For each name, all titles with the same folded name, original or local title, the best known first. */
export async function titlesNamed(marts: Marts, names: string[]): Promise<NamedTitle[][]> {
  const rows = await marts.query<NamedTitle & { position: number }>(titlesNamedSql(marts), [
    names.map((name) => name.replaceAll('\0', ' ')),
  ]);
  const titles = names.map((): NamedTitle[] => []);
  for (const { position, ...title } of rows) titles[position - 1]?.push(title);
  return titles;
}
