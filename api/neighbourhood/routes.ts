import type { z } from 'zod';
import { requireVertex, rowsFor } from '../catalogue/catalogue.ts';
import { readCriteria } from '../filters/criteria.ts';
import { creditsAmong, type VertexPair } from '../graph/credits-among.ts';
import { FilteredGraph } from '../graph/filtered-graph.ts';
import { neighbourAt } from '../graph/graph.ts';
import { sortedSlice } from '../graph/sorted-slice.ts';
import { type Api, asJson } from '../http/api.ts';
import { openPage } from '../http/paging.ts';
import { readJson } from '../nodes/hydrate.ts';
import { PersonParams, TitleParams } from '../nodes/schemas.ts';
import { slotOrder } from './order.ts';
import { NeighbourhoodQuery, PersonNeighbourhood, TitleNeighbourhood } from './schemas.ts';
import { secondRing } from './second-ring.ts';

const ROUTES = [
  {
    url: '/titles/:id/neighbourhood',
    defaultSort: 'billing',
    operationId: 'getTitleNeighbourhood',
    summary: "A title's people",
    description: 'One page of the people that a title credits, with their roles and characters.',
    params: TitleParams,
    answer: TitleNeighbourhood,
  },
  {
    url: '/people/:id/neighbourhood',
    defaultSort: 'votes',
    operationId: 'getPersonNeighbourhood',
    summary: "A person's titles",
    description: 'One page of the titles that credit a person, with their roles and characters.',
    params: PersonParams,
    answer: PersonNeighbourhood,
  },
] as const;

export async function neighbourhoodRoutes(api: Api): Promise<void> {
  for (const { url, defaultSort, answer, ...own } of ROUTES) {
    const response = { 200: answer as z.ZodType };
    const schema = { ...own, tags: ['graph'], querystring: NeighbourhoodQuery, response };
    api.get(url, { schema }, async ({ catalogue, params, query }, reply) => {
      const { graph, build, summary } = catalogue;
      const { sort = defaultSort, order = sort === 'billing' ? 'asc' : 'desc', depth } = query;
      const criteria = readCriteria(query, summary);
      const centre = requireVertex(graph, params.id);
      const page = openPage(query, build.id, [url, params.id, sort, order, criteria]);

      const view = new FilteredGraph(graph, { ...criteria, exempt: [centre] });
      const slots = view.slotsOf(centre);
      const ring = sortedSlice(slots, page.start, page.end, slotOrder(graph, sort, order)).map((slot) =>
        neighbourAt(graph, slot),
      );
      const outer = depth === 2 ? await reply.runJob(secondRing(view, centre, ring)) : [];
      const credits = ring.map((neighbour): VertexPair => [centre, neighbour]);
      const outerCredits = depth === 2 ? await reply.runJob(creditsAmong(view, [...ring, ...outer])) : [];

      // Parsing the JSON and writing it again would take a tenth of the request's time.
      const rows = rowsFor(graph, [centre, ...ring, ...outer], credits.concat(outerCredits));
      const { nodes, edges } = await readJson(catalogue, ...rows);
      const paging = JSON.stringify(page.describe(slots.length)).slice(1, -1);
      return asJson(reply, `{"center":${nodes[0]},"nodes":[${nodes.slice(1)}],"edges":[${edges}],${paging}}`);
    });
  }
}
