import { GENRES, KINDS, ROLES } from '../../core/imdb.ts';
import type { Criteria } from '../graph/filtered-graph.ts';
import type { Summary } from '../graph/summary.ts';
import { invalidField } from '../http/problem.ts';
import type { Filters } from './schemas.ts';

// IMDb's own values are valid on every catalogue, so that a request does not break when a build lacks one of them.
const IMDB_VALUES = { roles: ROLES, kinds: KINDS, genres: GENRES };

const fold = (value: string): string => value.toLowerCase().replace(/[\s_-]/g, '');

export const splitList = (list = ''): string[] => list.split(',').flatMap((item) => item.trim() || []);

function readList(field: keyof typeof IMDB_VALUES, filters: Filters, summary: Summary): string[] | undefined {
  const asked = splitList(filters[field]);
  if (asked.length === 0) return undefined;
  const valid = [...new Set([...IMDB_VALUES[field], ...summary[field]])].sort();
  const wanted = new Set(asked.map(fold));
  const chosen = valid.filter((value) => wanted.has(fold(value)));
  const known = new Set(chosen.map(fold));
  const unknown = asked.find((value) => !known.has(fold(value)));
  if (unknown !== undefined) throw invalidField(field, `"${unknown}" is not one of ${valid.join(', ')}`);
  return chosen;
}

/** Checks a request's filters and spells them one way, so that equal filters give equal criteria. */
export function readCriteria(filters: Filters, summary: Summary): Criteria {
  const { yearFrom, yearTo, minVotes, minRating } = filters;
  if (yearFrom !== undefined && yearTo !== undefined && yearFrom > yearTo) {
    throw invalidField('yearFrom', 'must not be after yearTo');
  }
  return {
    roles: readList('roles', filters, summary),
    kinds: readList('kinds', filters, summary),
    genres: readList('genres', filters, summary),
    yearFrom,
    yearTo,
    minVotes,
    minRating,
  };
}
