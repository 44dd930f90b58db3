import { requireVertices } from '../catalogue/catalogue.ts';
import { readCriteria, readIds } from '../filters/criteria.ts';
import { FilteredGraph } from '../graph/filtered-graph.ts';
import { keyOf } from '../graph/graph.ts';
import type { Api } from '../http/api.ts';
import { invalidField } from '../http/problem.ts';
import { describeSuggestions } from './describe-suggestions.ts';
import { rankSuggestions } from './rank-suggestions.ts';
import { MAX_SIMILAR_IDS, SimilarQuery, Suggestions } from './schemas.ts';

const schema = {
  operationId: 'getSimilarTitles',
  summary: 'Titles like these',
  description:
    'Released titles that share people with the given ones. Directors and leads count most, and so do titles that ' +
    'are well rated and well known. The filters apply to the suggestions.',
  tags: ['graph'],
  querystring: SimilarQuery,
  response: { 200: Suggestions },
};

export async function similarRoutes(api: Api): Promise<void> {
  api.get('/similar', { schema }, async ({ catalogue, query }, reply) => {
    const { graph, summary, build } = catalogue;
    const ids = readIds('ids', query.ids, 'title');
    if (ids.length === 0 || ids.length > MAX_SIMILAR_IDS) {
      throw invalidField('ids', `must hold from 1 to ${MAX_SIMILAR_IDS} titles`);
    }
    const view = new FilteredGraph(graph, readCriteria(query, summary));
    const keys = requireVertices(graph, ids).map((title) => keyOf(graph, title).key);
    const ranked = await reply.runJob(
      rankSuggestions(view, {
        favourites: keys.map((key) => ({ key, rating: null })),
        excluded: new Set(keys),
        // The build's year, since a reply depends on its URL and its build alone.
        thisYear: build.builtAt.getFullYear(),
        limit: query.limit,
      }),
    );
    return { results: await describeSuggestions(catalogue, ranked, keys.length > 1 ? 'these titles' : 'it') };
  });
}
