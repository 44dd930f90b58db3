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

/** The first of each title's or person's names, in order. */
export function firstOfEachNode<Row extends Pick<Name, 'type' | 'id'>>(names: Row[]): Row[] {
  const seen = new Set<string>();
  return names.filter(({ type, id }) => !seen.has(type + id) && seen.add(type + id));
}
