import type { NodeKey } from '../core/ids.ts';
import type { ItemSort, ListRow } from './schemas.ts';

type Viewing = Pick<ListRow, 'rating' | 'date' | 'seen'>;

/** All that a list says of one title in the catalogue. */
export interface Item extends Viewing {
  key: number;
}

export const titleKey = (key: number): NodeKey => ({ type: 'title', key });

const compareDates = (a: Viewing, b: Viewing): number =>
  Number((a.date ?? '') > (b.date ?? '')) - Number((a.date ?? '') < (b.date ?? ''));

/**
 * One entry for each title, in the order of their first rows, with the latest date and the latest rating that was
 * given. Between rows of one day, or of none, the later in the file counts as the later.
 */
export function mergeViewings<Row extends Viewing>(rows: Row[], titleOf: (row: Row) => string | number): Row[] {
  const viewings = new Map<string | number, Row[]>();
  for (const row of rows) {
    const title = titleOf(row);
    if (!viewings.get(title)?.push(row)) viewings.set(title, [row]);
  }
  const merge = (earlier: Row, later: Row): Row => ({
    ...later,
    rating: later.rating ?? earlier.rating,
    seen: later.seen || earlier.seen,
  });
  return [...viewings.values()].map((ofTitle) => ofTitle.sort(compareDates).reduce(merge));
}

const ORDERS: Record<ItemSort, (a: Item, b: Item) => number> = {
  file: () => 0,
  date: (a, b) => compareDates(b, a),
  rating: (a, b) => (b.rating ?? -1) - (a.rating ?? -1) || compareDates(b, a),
};

export const sortItems = (items: Item[], sort: ItemSort): Item[] => items.toSorted(ORDERS[sort]);
