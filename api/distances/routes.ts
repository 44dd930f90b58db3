import { requireVertex } from '../catalogue/catalogue.ts';
import { readCriteria } from '../filters/criteria.ts';
import { Filters } from '../filters/schemas.ts';
import { FilteredGraph } from '../graph/filtered-graph.ts';
import type { Api } from '../http/api.ts';
import { PersonParams } from '../nodes/schemas.ts';
import { countDistances } from './count-distances.ts';
import { Distances } from './schemas.ts';

const schema = {
  operationId: 'getDistances',
  summary: 'How far everyone is from a person',
  description: 'Walks the whole graph. With `roles=actor,actress`, the degrees are classic Bacon numbers.',
  tags: ['graph'],
  params: PersonParams,
  querystring: Filters,
  response: { 200: Distances },
};

export async function distanceRoutes(api: Api): Promise<void> {
  api.get('/people/:id/distances', { schema }, async ({ catalogue: { graph, summary }, params, query }, reply) => {
    const view = new FilteredGraph(graph, readCriteria(query, summary));
    const histogram = await reply.runJob(countDistances(view, requireVertex(graph, params.id)));
    const reached = histogram.reduce((sum, people) => sum + people, 0);
    return {
      histogram,
      unreachable: graph.keys.length - graph.titleCount - reached,
      mean: histogram.reduce((sum, people, degree) => sum + people * degree, 0) / reached,
    };
  });
}
