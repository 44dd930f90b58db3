import { findVertex, hydrateVertices, idOf, requireVertex } from '../catalogue/catalogue.ts';
import { readCriteria, readIds } from '../filters/criteria.ts';
import type { VertexPair } from '../graph/credits-among.ts';
import { FilteredGraph } from '../graph/filtered-graph.ts';
import type { Graph } from '../graph/graph.ts';
import type { Api } from '../http/api.ts';
import { invalidField } from '../http/problem.ts';
import { rankPaths } from './rank-paths.ts';
import { Paths, PathsQuery } from './schemas.ts';
import { findShortestPaths } from './shortest-paths.ts';

const schema = {
  operationId: 'findPaths',
  summary: 'The shortest paths between two nodes',
  description:
    'Counts all shortest paths and returns the best known. Filters and `avoid` apply inside the search, so the ' +
    'paths may be longer for them. The two ends themselves are never filtered out.',
  tags: ['graph'],
  querystring: PathsQuery,
  response: { 200: Paths },
};

/** An id that is not in the catalogue is on no path, so it is already avoided. */
function readAvoid(graph: Graph, { avoid, from, to }: PathsQuery): Set<number> | undefined {
  const vertices = readIds('avoid', avoid, 'any').flatMap((id) => {
    if (id === from || id === to) throw invalidField('avoid', `must not hold ${id}, which is an end of the path`);
    return findVertex(graph, id) ?? [];
  });
  return vertices.length > 0 ? new Set(vertices) : undefined;
}

function creditsOn(paths: number[][]): VertexPair[] {
  const hops = paths.flatMap((path) => path.slice(1).map((vertex, at): VertexPair => [path[at] as number, vertex]));
  return [...new Map(hops.map((hop) => [hop.join(), hop])).values()];
}

export async function pathRoutes(api: Api): Promise<void> {
  api.get('/paths', { schema }, async ({ catalogue, query }, reply) => {
    const { graph, summary } = catalogue;
    const criteria = { ...readCriteria(query, summary), avoid: readAvoid(graph, query) };
    const [from, to] = [requireVertex(graph, query.from), requireVertex(graph, query.to)];

    const view = new FilteredGraph(graph, { ...criteria, exempt: [from, to] });
    const hops = await reply.runJob(findShortestPaths(view, from, to));
    const { count, paths } = hops
      ? await reply.runJob(rankPaths(graph, hops, from, query.limit))
      : { count: 0, paths: [] };
    return {
      connected: hops !== null,
      hops: hops?.length ?? null,
      degrees: hops && Math.ceil(hops.length / 2),
      count: Math.min(count, Number.MAX_VALUE),
      countIsExact: Number.isSafeInteger(count),
      paths: paths.map((path) => path.map((vertex) => idOf(graph, vertex))),
      ...(await hydrateVertices(catalogue, [...new Set([from, ...paths.flat(), to])], creditsOn(paths))),
    };
  });
}
