import type { NodeType } from '../../db/ids.ts';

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

export const NAME_COLUMNS = 'rank, type, id, kind, year, fame, variant, name, key';

/** The first item for each title or person, in order. */
export function firstOfEachNode<Item>(items: Item[], nameOf: (item: Item) => Name): Item[] {
  const seen = { title: new Set<number>(), person: new Set<number>() };
  return items.filter((item) => {
    const { type, id } = nameOf(item);
    return !seen[type].has(id) && seen[type].add(id);
  });
}
