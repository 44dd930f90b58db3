import { hydrateVertices, requireVertex } from '../catalogue/catalogue.ts';
import { readCriteria } from '../filters/criteria.ts';
import { FilteredGraph } from '../graph/filtered-graph.ts';
import { compareFame } from '../graph/graph.ts';
import { sortedSlice } from '../graph/sorted-slice.ts';
import type { Api } from '../http/api.ts';
import { openPage } from '../http/paging.ts';
import { type Node, PersonParams, TitleParams } from '../nodes/schemas.ts';
import { countShared } from './count-shared.ts';
import { SharedCredits, SharedCreditsQuery } from './schemas.ts';

const ROUTES = [
  {
    url: '/people/:id/collaborators',
    operationId: 'getCollaborators',
    summary: 'Who a person works with most',
    description: "People by the number of titles they share with this one. `roles` applies to both people's credits.",
    params: PersonParams,
  },
  {
    url: '/titles/:id/related',
    operationId: 'getRelatedTitles',
    summary: 'Titles made by the same people',
    description: "Titles by the number of people they share with this one. `roles` applies to both titles' credits.",
    params: TitleParams,
  },
];

export async function sharedCreditRoutes(api: Api): Promise<void> {
  for (const { url, ...own } of ROUTES) {
    const schema = { ...own, tags: ['graph'], querystring: SharedCreditsQuery, response: { 200: SharedCredits } };
    api.get(url, { schema }, async ({ catalogue, params, query }, reply) => {
      const { graph, build, summary } = catalogue;
      const criteria = readCriteria(query, summary);
      const centre = requireVertex(graph, params.id);
      const page = openPage(query, build.id, [url, params.id, criteria]);

      const shared = await reply.runJob(countShared(new FilteredGraph(graph, criteria), centre));
      const ranked = sortedSlice(
        [...shared],
        page.start,
        page.end,
        (a, b) => b[1] - a[1] || compareFame(graph, a[0], b[0]),
      );
      const { nodes } = await hydrateVertices(
        catalogue,
        ranked.map(([vertex]) => vertex),
      );
      return {
        results: ranked.map(([, count], at) => ({ node: nodes[at] as Node, shared: count })),
        ...page.describe(shared.size),
      };
    });
  }
}
