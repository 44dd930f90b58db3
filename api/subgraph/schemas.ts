import { z } from 'zod';
import { Count, Edge, Node, NodeId } from '../nodes/schemas.ts';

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

export const Degrees = z
  .object({ degrees: z.record(z.string(), Count).describe('By id. Ids that are not in the catalogue are left out.') })
  .meta({ id: 'Degrees', description: 'How many neighbours of each node pass the filters.' });
export type Degrees = z.infer<typeof Degrees>;
