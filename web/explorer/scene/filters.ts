import type { Edge, Title } from '../../../api/nodes/schemas.ts';

/** Named as the API names them, so that they can be sent as they are. An empty list allows everything. */
export type Filters = {
  kinds: string[];
  roles: string[];
  genres: string[];
  yearFrom: number | null;
  yearTo: number | null;
  minRating: number | null;
};

export const NO_FILTERS: Filters = { kinds: [], roles: [], genres: [], yearFrom: null, yearTo: null, minRating: null };

export const ACTING_ROLES = ['actor', 'actress'];

export const isFiltering = (filters: Filters): boolean =>
  Object.values(filters).some((value) => (Array.isArray(value) ? value.length > 0 : value !== null));

export const sameFilters = (a: Filters, b: Filters): boolean =>
  (Object.keys(a) as (keyof Filters)[]).every((name) => String(a[name]) === String(b[name]));

/** The year just given wins: the other end of the range is let go, if the two would hold nothing between them. */
export function withYear(filters: Filters, end: 'yearFrom' | 'yearTo', year: number | null): Filters {
  const next = { ...filters, [end]: year };
  const crossed = next.yearFrom !== null && next.yearTo !== null && next.yearFrom > next.yearTo;
  return crossed ? { ...filters, yearFrom: null, yearTo: null, [end]: year } : next;
}

const allows = (wanted: string[], values: string[]): boolean =>
  wanted.length === 0 || values.some((value) => wanted.includes(value));

const inOrder = (low: number | null, high: number | null): boolean => low !== null && high !== null && low <= high;

export const allowsTitle = ({ kinds, genres, yearFrom, yearTo, minRating }: Filters, title: Title): boolean =>
  allows(kinds, [title.kind]) &&
  allows(genres, title.genres) &&
  (yearFrom === null || inOrder(yearFrom, title.year)) &&
  (yearTo === null || inOrder(title.year, yearTo)) &&
  (minRating === null || inOrder(minRating, title.rating));

export const allowsCredit = (filters: Filters, edge: Edge): boolean => allows(filters.roles, edge.roles);
