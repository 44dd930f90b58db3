import { z } from 'zod';
import { Filters } from '../filters/schemas.ts';
import { Page, PageQuery, queryNumber } from '../http/schemas.ts';
import { Edge, Node } from '../nodes/schemas.ts';

export const MAX_NEIGHBOURHOOD_NODES = 1000;

export const Sort = z.enum(['votes', 'rating', 'year', 'billing']);
export type Sort = z.infer<typeof Sort>;

export const NeighbourhoodQuery = z.strictObject({
  ...PageQuery.shape,
  sort: Sort.optional().describe(
    'Most votes, best rating, latest year or top billing first; ties go to the better known. ' +
      "The default is `votes` for a person's titles and `billing` for a title's people.",
  ),
  depth: queryNumber(z.int().min(1).max(2))
    .prefault(1)
    .describe(`2 adds the best-known neighbours of each neighbour, up to ${MAX_NEIGHBOURHOOD_NODES} nodes in all.`),
  ...Filters.shape,
});
export type NeighbourhoodQuery = z.infer<typeof NeighbourhoodQuery>;

export const Neighbourhood = z
  .object({
    center: Node,
    nodes: z.array(Node).describe('The neighbours in order, then those at depth 2. The centre is left out.'),
    edges: z.array(Edge),
    ...Page.shape,
  })
  .meta({ id: 'Neighbourhood', description: 'One page of neighbours. `total` and the cursor count direct ones only.' });
export type Neighbourhood = z.infer<typeof Neighbourhood>;
