import type { Paths } from '../../../api/paths/schemas.ts';
import { ACTING_ROLES, type Filters } from '../scene/filters.ts';
import type { Connection } from '../scene/scene.ts';
import { type CatalogueQuery, catalogueQuery } from './queries.ts';
import { API } from './requests.ts';

/** The most that the API lists. It counts them all, however many there are. */
const MAX_PATHS = 200;

export const connectionOf = (from: string, to: string): Connection => ({
  type: 'connection',
  from,
  to,
  actorsOnly: false,
  avoid: [],
});

export function pathsQuery({ from, to, avoid, actorsOnly }: Connection, filters: Filters): CatalogueQuery<Paths> {
  const roles = actorsOnly ? ACTING_ROLES : filters.roles;
  return catalogueQuery(`${API}/paths`, { from, to, avoid, limit: MAX_PATHS, ...filters, roles });
}
