import { findVertex, hydrateVertices } from '../catalogue/catalogue.ts';
import { creditsAmong } from '../graph/credits-among.ts';
import { FilteredGraph } from '../graph/filtered-graph.ts';
import type { Api } from '../http/api.ts';
import { Subgraph, SubgraphRequest } from './schemas.ts';

const schema = {
  operationId: 'getSubgraph',
  summary: 'Some nodes and every edge among them',
  description: 'It changes nothing. It is a POST only because 5,000 ids do not fit in a URL.',
  tags: ['graph'],
  body: SubgraphRequest,
  response: { 200: Subgraph },
};

export async function subgraphRoutes(api: Api): Promise<void> {
  api.post('/subgraph', { schema }, async ({ catalogue, body }, reply) => {
    const vertices: number[] = [];
    const missing: string[] = [];
    for (const id of new Set(body.ids)) {
      const vertex = findVertex(catalogue.graph, id);
      if (vertex === undefined) missing.push(id);
      else vertices.push(vertex);
    }
    const credits = await reply.runJob(creditsAmong(new FilteredGraph(catalogue.graph), vertices));
    return { ...(await hydrateVertices(catalogue, vertices, credits)), missing };
  });
}
