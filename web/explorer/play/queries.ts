import type { Neighbourhood } from '../../../api/neighbourhood/schemas.ts';
import type { Paths } from '../../../api/paths/schemas.ts';
import type { Puzzle } from '../../../api/puzzle/schemas.ts';
import { CATALOGUE_CACHING, type CatalogueQuery, catalogueQuery } from '../client/queries.ts';
import { API, fetchNeighbourhood } from '../client/requests.ts';
import { otherEnd } from '../scene/scene.ts';
import type { Step } from './game.ts';

const ROUTES_SHOWN = 5;

export const puzzleQuery = (date: string): CatalogueQuery<Puzzle> => catalogueQuery(`${API}/puzzle`, { date });

export const routesQuery = (from: string, to: string): CatalogueQuery<Paths> =>
  catalogueQuery(`${API}/paths`, { from, to, limit: ROUTES_SHOWN });

async function fetchSteps(id: string, cursor?: string): Promise<Step[]> {
  const page: Neighbourhood = await fetchNeighbourhood(id, { query: { limit: 200, cursor } });
  const edges = new Map(page.edges.map((edge) => [otherEnd(edge, id), edge]));
  const steps = page.nodes.flatMap((node) => {
    const edge = edges.get(node.id);
    return edge ? [{ node, edge }] : [];
  });
  return page.nextCursor ? steps.concat(await fetchSteps(id, page.nextCursor)) : steps;
}

/** Every step from a node, since the player may name any: the best-known titles first, or the top-billed people. */
export const stepsQuery = (id: string): CatalogueQuery<Step[]> => ({
  queryKey: ['steps', id],
  queryFn: () => fetchSteps(id),
  ...CATALOGUE_CACHING,
});
