import { z } from 'zod';
import { Edge, Node, NodeId } from '../nodes/schemas.ts';

export const SubgraphRequest = z
  .strictObject({ ids: z.array(NodeId).max(5000) })
  .meta({ examples: [{ ids: ['tt0133093', 'nm0000206'] }] });
export type SubgraphRequest = z.infer<typeof SubgraphRequest>;

export const Subgraph = z
  .object({
    nodes: z.array(Node).describe('In the order asked for, each once.'),
    edges: z.array(Edge),
    missing: z.array(NodeId).describe('The ids that are not in the catalogue.'),
  })
  .meta({ id: 'Subgraph', description: 'Some nodes and every edge among them.' });
export type Subgraph = z.infer<typeof Subgraph>;
