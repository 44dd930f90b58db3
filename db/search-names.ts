import type { NodeType } from '../core/ids.ts';
import type { Marts } from './marts.ts';

/** A row of the mart `search_names`. */
export interface Name {
  rank: number;
  type: NodeType;
  id: number;
  kind: string | null;
  year: number | null;
  fame: number;
  variant: 'primary' | 'original' | 'local';
  name: string;
  key: string;
}

/** The mart, with what it leaves out to save room. The planner sees through this to the table and its indexes. */
export const namesIn = (marts: Marts): string => `(
  select rank, case when kind is null then 'person' else 'title' end as type, id, kind, year, fame,
    coalesce(variant, 'primary') as variant, name, key
  from ${marts.table('search_names')}
) as names`;

export const NAME_COLUMNS = 'rank, type, id, kind, year, fame, variant, name, key';

/** The first item for each title or person, in order. */
export function firstOfEachNode<Item>(items: Item[], nameOf: (item: Item) => Name): Item[] {
  const seen = { title: new Set<number>(), person: new Set<number>() };
  return items.filter((item) => {
    const { type, id } = nameOf(item);
    return !seen[type].has(id) && seen[type].add(id);
  });
}
