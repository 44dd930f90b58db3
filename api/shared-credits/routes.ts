import { readNodes, requireVertex } from '../catalogue/catalogue.ts';
import { readCriteria, readList } from '../filters/criteria.ts';
import { FilteredGraph } from '../graph/filtered-graph.ts';
import type { Api } from '../http/api.ts';
import { openPage } from '../http/paging.ts';
import { PersonParams, TitleParams } from '../nodes/schemas.ts';
import { rankShared } from './rank-shared.ts';
import { Collaborators, CollaboratorsQuery, RelatedQuery, RelatedTitles } from './schemas.ts';

const TITLES_SHOWN = 3;

const COLLABORATORS = {
  operationId: 'getCollaborators',
  summary: 'Who a person works with most',
  description:
    "People by the number of titles they share with this one. `roles` applies to both people's credits, unless " +
    '`theirRoles` is given.',
  tags: ['graph'],
  params: PersonParams,
  querystring: CollaboratorsQuery,
  response: { 200: Collaborators },
};

const RELATED = {
  operationId: 'getRelatedTitles',
  summary: 'Titles made by the same people',
  description: "Titles by the number of people they share with this one. `roles` applies to both titles' credits.",
  tags: ['graph'],
  params: TitleParams,
  querystring: RelatedQuery,
  response: { 200: RelatedTitles },
};

export async function sharedCreditRoutes(api: Api): Promise<void> {
  api.get('/people/:id/collaborators', { schema: COLLABORATORS }, async ({ catalogue, params, query }, reply) => {
    const { graph, build, summary } = catalogue;
    const own = readCriteria(query, summary);
    const theirs = { roles: readList('theirRoles', 'roles', query.theirRoles, summary) ?? own.roles };
    const person = requireVertex(graph, params.id);
    const window = openPage(query, build.id, ['collaborators', params.id, own, theirs]);

    const views = [new FilteredGraph(graph, own), new FilteredGraph(graph, theirs)] as const;
    const { sharers, ...page } = await reply.runJob(rankShared(...views, person, window));
    const nodes = await readNodes(
      catalogue,
      sharers.flatMap(([other, titles]) => [other, ...titles.slice(0, TITLES_SHOWN)]),
    );
    const results = sharers.map(([other, titles]) => ({
      node: nodes.person(other),
      shared: titles.length,
      titles: titles.slice(0, TITLES_SHOWN).map(nodes.title),
    }));
    return { results, ...page };
  });

  api.get('/titles/:id/related', { schema: RELATED }, async ({ catalogue, params, query }, reply) => {
    const { graph, build, summary } = catalogue;
    const criteria = readCriteria(query, summary);
    const title = requireVertex(graph, params.id);
    const window = openPage(query, build.id, ['related', params.id, criteria]);

    const view = new FilteredGraph(graph, criteria);
    const { sharers, ...page } = await reply.runJob(rankShared(view, view, title, window));
    const nodes = await readNodes(
      catalogue,
      sharers.map(([other]) => other),
    );
    return {
      results: sharers.map(([other, people]) => ({ node: nodes.title(other), shared: people.length })),
      ...page,
    };
  });
}
