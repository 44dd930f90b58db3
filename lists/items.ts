import type { ItemSort, ListRow } from './schemas.ts';

/** What some rows say together of one title. */
export interface Viewing extends Pick<ListRow, 'rating' | 'date' | 'seen'> {
  /** The date of the row that gave the rating, where that is not `date`. */
  ratedOn?: string | null;
}

/** All that a list says of one title in the catalogue. */
export interface Item extends Viewing {
  key: number;
  /** False if one of its rows matches it inexactly. */
  exact: boolean;
}

const compareDays = (a: string | null, b: string | null): number =>
  Number((a ?? '') > (b ?? '')) - Number((a ?? '') < (b ?? ''));

const dayRated = ({ ratedOn, date }: Viewing): string | null => (ratedOn === undefined ? date : ratedOn);

/** The latest date, and the latest rating that was given. Between rows of one day, or of none, `next` is the later. */
export function mergeViewings(first: Viewing, next: Viewing): Viewing {
  const isRatedAgain =
    next.rating !== null && (first.rating === null || compareDays(dayRated(next), dayRated(first)) >= 0);
  const rated = isRatedAgain ? next : first;
  return {
    rating: rated.rating,
    ratedOn: dayRated(rated),
    date: compareDays(next.date, first.date) > 0 ? next.date : first.date,
    seen: first.seen || next.seen,
  };
}

export function addItem(items: Map<number, Item>, item: Item): void {
  const { key, exact } = item;
  const first = items.get(key);
  items.set(key, first ? { key, exact: exact && first.exact, ...mergeViewings(first, item) } : item);
}

const ORDERS: Record<ItemSort, (a: Item, b: Item) => number> = {
  file: () => 0,
  date: (a, b) => compareDays(b.date, a.date),
  rating: (a, b) => (b.rating ?? -1) - (a.rating ?? -1) || compareDays(b.date, a.date),
};

export const sortItems = (items: Item[], sort: ItemSort): Item[] => items.toSorted(ORDERS[sort]);
