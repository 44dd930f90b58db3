import type { Paths } from '../../../api/paths/schemas.ts';
import type { Puzzle } from '../../../api/puzzle/schemas.ts';
import { type CatalogueQuery, catalogueQuery } from '../client/queries.ts';
import { API } from '../client/requests.ts';

const ROUTES_SHOWN = 5;

export const puzzleQuery = (date: string): CatalogueQuery<Puzzle> => catalogueQuery(`${API}/puzzle`, { date });

export const routesQuery = (from: string, to: string): CatalogueQuery<Paths> =>
  catalogueQuery(`${API}/paths`, { from, to, limit: ROUTES_SHOWN });
