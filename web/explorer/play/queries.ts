import type { Paths } from '../../../api/paths/schemas.ts';
import type { Puzzle } from '../../../api/puzzle/schemas.ts';
import { type CatalogueQuery, catalogueQuery } from '../client/queries.ts';
import { API } from '../client/requests.ts';

export const ROUTES_READ = 50;
const ROUTES_SHOWN = 4;

export const puzzleQuery = (date: string): CatalogueQuery<Puzzle> => catalogueQuery(`${API}/puzzle`, { date });

export const routesQuery = (from: string, to: string, limit = 1): CatalogueQuery<Paths> =>
  catalogueQuery(`${API}/paths`, { from, to, limit });

/** Keeps the best route through each set of people: the very best are often one route, by way of several sequels. */
export function varied(reply: Paths): Paths {
  const peopleOn = (path: string[]): string => path.filter((_, hop) => hop % 2 === 0).join();
  const casts = reply.paths.map(peopleOn);
  const paths = reply.paths.filter((path, at) => casts.indexOf(peopleOn(path)) === at);
  return { ...reply, paths: paths.slice(0, ROUTES_SHOWN) };
}
