import type { NodeType } from '../core/ids.ts';
import type { Marts } from './marts.ts';

/** One of the names that a title or a person can be found by. */
export interface Name {
  type: NodeType;
  id: number;
  kind: string | null;
  year: number | null;
  fame: number;
  variant: 'primary' | 'original' | 'local';
  name: string;
  key: string;
}

export const NAME_COLUMNS = 'id, place, year, fame, kind, name, key';
export type NameRow = [
  id: number,
  place: number,
  year: number | null,
  fame: number,
  kind: string | null,
  name: string,
  key: string,
];

export const variantOf = (place: number): Name['variant'] =>
  place === 0 ? 'primary' : place === 1 ? 'original' : 'local';

export function toName([id, place, year, fame, kind, name, key]: NameRow): Name {
  return { type: kind === null ? 'person' : 'title', id, kind, year, fame, variant: variantOf(place), name, key };
}

/** All names of one type, with `NAME_COLUMNS`. The planner sees through this to the table and its indexes. */
export const namesIn = (marts: Pick<Marts, 'table'>, type: NodeType): string =>
  type === 'title'
    ? `${marts.table('search_titles')} as names`
    : `(
      select id, 0 as place, birth_year as year, imdb.search_person_fame(votes, degree) as fame, null::text as kind,
        name, search_key as key
      from ${marts.table('people')}
    ) as names`;

/** A number that tells titles and people apart. `search_words` lists nodes by it. */
export const nodeNumberOf = ({ type, id }: Pick<Name, 'type' | 'id'>): number => 2 * id + Number(type === 'person');

/** The first item for each title or person, in order. */
export function firstOfEachNode<Item>(items: Item[], nameOf: (item: Item) => Name): Item[] {
  const seen = new Set<number>();
  return items.filter((item) => {
    const node = nodeNumberOf(nameOf(item));
    return !seen.has(node) && seen.add(node);
  });
}

/** The better known first, and a title's primary name before its others. */
export const byFame = (a: Name, b: Name): number =>
  b.fame - a.fame ||
  nodeNumberOf(a) - nodeNumberOf(b) ||
  Number(a.variant !== 'primary') - Number(b.variant !== 'primary');
