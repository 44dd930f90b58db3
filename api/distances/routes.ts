import { rankPage } from '../browse/rank-page.ts';
import { PersonPage } from '../browse/schemas.ts';
import { readNodes, requireVertex } from '../catalogue/catalogue.ts';
import { readCriteria } from '../filters/criteria.ts';
import { Filters } from '../filters/schemas.ts';
import { FilteredGraph } from '../graph/filtered-graph.ts';
import { sortKeyOf } from '../graph/sort-keys.ts';
import type { Api } from '../http/api.ts';
import { openCursor } from '../http/paging.ts';
import { PersonParams } from '../nodes/schemas.ts';
import { AtDistanceParams, AtDistanceQuery, Distances } from './schemas.ts';
import { walkOutwards } from './walk-outwards.ts';

const DISTANCES = {
  operationId: 'getDistances',
  summary: 'How far everyone is from a person',
  description: 'Walks the whole graph. With `roles=actor,actress`, the degrees are classic Bacon numbers.',
  tags: ['graph'],
  params: PersonParams,
  querystring: Filters,
  response: { 200: Distances },
};

const AT_DISTANCE = {
  operationId: 'getPeopleAtDistance',
  summary: 'Who stands at one distance from a person',
  description: 'The people whom `/distances` counts at this degree, best known first.',
  tags: ['graph'],
  params: AtDistanceParams,
  querystring: AtDistanceQuery,
  response: { 200: PersonPage },
};

export async function distanceRoutes(api: Api): Promise<void> {
  api.get(
    '/people/:id/distances',
    { schema: DISTANCES },
    async ({ catalogue: { graph, summary }, params, query }, reply) => {
      const view = new FilteredGraph(graph, readCriteria(query, summary));
      const { histogram } = await reply.runJob(walkOutwards(view, requireVertex(graph, params.id)));
      const reached = histogram.reduce((sum, people) => sum + people, 0);
      return {
        histogram,
        unreachable: graph.keys.length - graph.titleCount - reached,
        mean: histogram.reduce((sum, people, degree) => sum + people * degree, 0) / reached,
      };
    },
  );

  api.get('/people/:id/distances/:degree', { schema: AT_DISTANCE }, async ({ catalogue, params, query }, reply) => {
    const { graph, build, summary } = catalogue;
    const criteria = readCriteria(query, summary);
    const person = requireVertex(graph, params.id);
    const place = openCursor(query.cursor, build.id, ['distances', params, criteria]);

    const { people } = await reply.runJob(walkOutwards(new FilteredGraph(graph, criteria), person, params.degree));
    const ranking = { key: sortKeyOf(graph, 'votes'), order: 'desc' } as const;
    const { vertices, ...page } = await reply.runJob(rankPage(graph, 'person', people, ranking, place, query.limit));
    return { results: vertices.map((await readNodes(catalogue, vertices)).person), ...page };
  });
}
