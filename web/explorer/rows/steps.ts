import type { Neighbourhood } from '../../../api/neighbourhood/schemas.ts';
import type { Edge, Node } from '../../../api/nodes/schemas.ts';
import { CATALOGUE_CACHING, type CatalogueQuery } from '../client/queries.ts';
import { fetchNeighbourhood, MAX_LIMIT } from '../client/requests.ts';
import { otherEnd } from '../scene/scene.ts';

/** A neighbour, and the credit that leads to it. */
export interface Step {
  node: Node;
  edge: Edge;
}

export function stepsIn({ center, nodes, edges }: Neighbourhood): Step[] {
  const credits = new Map(edges.map((edge) => [otherEnd(edge, center.id), edge]));
  return nodes.flatMap((node) => {
    const edge = credits.get(node.id);
    return edge ? [{ node, edge }] : [];
  });
}

async function fetchSteps(id: string, cursor?: string): Promise<Step[]> {
  const page = await fetchNeighbourhood(id, { query: { limit: MAX_LIMIT, cursor } });
  return stepsIn(page).concat(page.nextCursor ? await fetchSteps(id, page.nextCursor) : []);
}

/** All of a node's neighbours: the best-known titles first, or the top-billed people. */
export const stepsQuery = (id: string): CatalogueQuery<Step[]> => ({
  queryKey: ['steps', id],
  queryFn: () => fetchSteps(id),
  ...CATALOGUE_CACHING,
});
