import { z } from 'zod';
import { Filters } from '../filters/schemas.ts';
import { limitParameter, queryList } from '../http/schemas.ts';
import { Count, Edge, Node, NodeId } from '../nodes/schemas.ts';

export const PathsQuery = z.strictObject({
  from: NodeId.meta({ description: 'The title or person to start from.', examples: ['nm0000102'] }),
  to: NodeId.meta({ description: 'The title or person to reach.', examples: ['nm0000206'] }),
  limit: limitParameter(200, 10),
  avoid: queryList('Ids that no path may pass through', 'tt0133093,nm0000401'),
  ...Filters.shape,
});
export type PathsQuery = z.infer<typeof PathsQuery>;

export const Paths = z
  .object({
    connected: z.boolean(),
    hops: Count.nullable().describe('The edges in each path; null without a route.'),
    degrees: Count.nullable().describe('Half of `hops`, rounded up.'),
    count: z.number().nonnegative().describe('The number of all shortest paths.'),
    countIsExact: z.boolean().describe('False only when `count` is past 2^53, where JSON numbers are rounded.'),
    paths: z.array(z.array(NodeId)).describe('The best-known `limit` of them, each from `from` to `to`.'),
    nodes: z.array(Node).describe('Both ends, and every node of `paths`.'),
    edges: z.array(Edge).describe('Every hop of `paths`.'),
  })
  .meta({ id: 'Paths', description: 'The shortest paths between two nodes.' });
export type Paths = z.infer<typeof Paths>;
