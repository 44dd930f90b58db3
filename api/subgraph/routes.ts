import { findVertex, hydrateVertices } from '../catalogue/catalogue.ts';
import { readCriteria } from '../filters/criteria.ts';
import { Filters } from '../filters/schemas.ts';
import { creditsAmong } from '../graph/credits-among.ts';
import { FilteredGraph } from '../graph/filtered-graph.ts';
import { type Job, Pace } from '../graph/job.ts';
import type { Api } from '../http/api.ts';
import { Degrees, Subgraph, SubgraphRequest } from './schemas.ts';

const SUBGRAPH = {
  operationId: 'getSubgraph',
  summary: 'Some nodes and every edge among them',
  description: 'It changes nothing. It is a POST only because 5,000 ids do not fit in a URL.',
  tags: ['graph'],
  body: SubgraphRequest,
  response: { 200: Subgraph },
};

const DEGREES = {
  operationId: 'getDegrees',
  summary: 'How many neighbours pass the filters',
  description: 'For each node, the `total` of its neighbourhood under the same filters. It changes nothing.',
  tags: ['graph'],
  querystring: Filters,
  body: SubgraphRequest,
  response: { 200: Degrees },
};

function* countNeighbours(view: FilteredGraph, ids: string[]): Job<Degrees> {
  const pace = new Pace(view.graph);
  const degrees: Degrees['degrees'] = {};
  for (const id of new Set(ids)) {
    const vertex = findVertex(view.graph, id);
    if (vertex === undefined) continue;
    degrees[id] = view.slotsOf(vertex).length;
    if (pace.after(vertex)) yield;
  }
  return { degrees };
}

export async function subgraphRoutes(api: Api): Promise<void> {
  api.post('/subgraph', { schema: SUBGRAPH }, async ({ catalogue, body }, reply) => {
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

  api.post('/degrees', { schema: DEGREES }, ({ catalogue: { graph, summary }, query, body }, reply) =>
    reply.runJob(countNeighbours(new FilteredGraph(graph, readCriteria(query, summary)), body.ids)),
  );
}
