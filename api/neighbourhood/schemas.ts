import { z } from 'zod';
import { Filters } from '../filters/schemas.ts';
import { Order, Page, PageQuery, queryNumber } from '../http/schemas.ts';
import { Edge, Node, Person, Title } from '../nodes/schemas.ts';

export const MAX_NEIGHBOURHOOD_NODES = 1000;

export const Sort = z.enum(['votes', 'rating', 'year', 'billing']);
export type Sort = z.infer<typeof Sort>;

export const NeighbourhoodQuery = z.strictObject({
  ...PageQuery.shape,
  sort: Sort.optional().describe(
    'Unknown values come last, and ties go to the better known. ' +
      "The default is `votes` for a person's titles and `billing` for a title's people.",
  ),
  order: Order.optional().describe(
    'The default is `asc` for `billing`, which puts the top first, and otherwise `desc`.',
  ),
  depth: queryNumber(z.int().min(1).max(2))
    .prefault(1)
    .describe(`2 adds the best-known neighbours of each neighbour, up to ${MAX_NEIGHBOURHOOD_NODES} nodes in all.`),
  ...Filters.shape,
});
export type NeighbourhoodQuery = z.infer<typeof NeighbourhoodQuery>;

const Neighbours = z.object({
  nodes: z.array(Node).describe('The neighbours in order, then those at depth 2. The centre is left out.'),
  edges: z.array(Edge),
  ...Page.shape,
});
const description = 'One page of neighbours. `total` and the cursor count direct ones only.';

export const TitleNeighbourhood = z
  .object({ center: Title, ...Neighbours.shape })
  .meta({ id: 'TitleNeighbourhood', description });
export const PersonNeighbourhood = z
  .object({ center: Person, ...Neighbours.shape })
  .meta({ id: 'PersonNeighbourhood', description });

/** Either of the two. */
export interface Neighbourhood extends z.infer<typeof Neighbours> {
  center: Node;
}
