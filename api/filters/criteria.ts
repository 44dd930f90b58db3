import { type NodeType, parseId } from '../../core/ids.ts';
import { GENRES, KINDS, ROLES } from '../../core/imdb.ts';
import type { Criteria } from '../graph/filtered-graph.ts';
import type { Summary } from '../graph/summary.ts';
import { invalidField } from '../http/problem.ts';
import type { Filters } from './schemas.ts';

// IMDb's own values are valid on every catalogue, so that a request does not break when a build lacks one of them.
const IMDB_VALUES = { roles: ROLES, kinds: KINDS, genres: GENRES };
const EXAMPLE_IDS = { title: 'tt0133093', person: 'nm0000206', any: 'tt0133093 or nm0000206' };

const fold = (value: string): string => value.toLowerCase().replace(/[\s_-]/g, '');

export const splitList = (list = ''): string[] => list.split(',').flatMap((item) => item.trim() || []);

/** The distinct ids in the parameter `field`. */
export function readIds(field: string, list: string | undefined, type: NodeType | 'any'): string[] {
  const ids = [...new Set(splitList(list?.toLowerCase()))];
  const wrong = ids.find((id) => !parseId(id) || (type !== 'any' && parseId(id)?.type !== type));
  if (wrong !== undefined) throw invalidField(field, `"${wrong}" is not an IMDb id such as ${EXAMPLE_IDS[type]}`);
  return ids;
}

/** The roles, kinds or genres in the parameter `field`, as IMDb spells them. */
export function readList(
  field: string,
  of: keyof typeof IMDB_VALUES,
  list: string | undefined,
  summary: Summary,
): string[] | undefined {
  const asked = splitList(list);
  if (asked.length === 0) return undefined;
  const valid = [...new Set([...IMDB_VALUES[of], ...summary[of]])].sort();
  const wanted = new Set(asked.map(fold));
  const chosen = valid.filter((value) => wanted.has(fold(value)));
  const known = new Set(chosen.map(fold));
  const unknown = asked.find((value) => !known.has(fold(value)));
  if (unknown !== undefined) throw invalidField(field, `"${unknown}" is not one of ${valid.join(', ')}`);
  return chosen;
}

/** Refuses a range that ends before it starts, which is surely a slip. */
export function checkRange<Field extends string>(query: Partial<Record<Field, number>>, from: Field, to: Field): void {
  if ((query[from] ?? -Infinity) > (query[to] ?? Infinity))
    throw invalidField(from, `must not be ${from.startsWith('min') ? 'above' : 'after'} ${to}`);
}

/** Checks a request's filters and spells them one way, so that equal filters give equal criteria. */
export function readCriteria(filters: Filters, summary: Summary): Criteria {
  const { yearFrom, yearTo, minVotes, minRating } = filters;
  checkRange(filters, 'yearFrom', 'yearTo');
  return {
    roles: readList('roles', 'roles', filters.roles, summary),
    kinds: readList('kinds', 'kinds', filters.kinds, summary),
    genres: readList('genres', 'genres', filters.genres, summary),
    yearFrom,
    yearTo,
    minVotes,
    minRating,
  };
}
