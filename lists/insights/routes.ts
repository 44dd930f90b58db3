import { z } from 'zod';
import type { Api } from '../../api/http/api.ts';
import { limitParameter } from '../../api/http/schemas.ts';
import { describeSuggestions } from '../../api/similar/describe-suggestions.ts';
import { Suggestions } from '../../api/similar/schemas.ts';
import type { Library } from '../library.ts';
import { ListGraph, ListParams, MostWatched } from '../schemas.ts';
import { listGraph } from './list-graph.ts';
import { mostWatched } from './most-watched.ts';
import { suggestTitles } from './suggestions.ts';

const ofOneList = { tags: ['lists'], params: ListParams };

export function insightRoutes(api: Api, library: Library): void {
  api.get(
    '/lists/:name/graph',
    {
      schema: {
        ...ofOneList,
        operationId: 'getListGraph',
        summary: 'A list as a graph',
        description: "Up to `limit` of a list's titles, best rated first, joined by the people whom they share.",
        querystring: z.strictObject({ limit: limitParameter(1000, 200) }),
        response: { 200: ListGraph },
      },
    },
    async ({ catalogue, params, query }) => {
      const { items } = await library.open(catalogue, params.name);
      return listGraph(catalogue, [...items.values()], query.limit);
    },
  );

  api.get(
    '/lists/:name/people',
    {
      schema: {
        ...ofOneList,
        operationId: 'getMostWatched',
        summary: 'Your most-watched actors and directors',
        description: "Ranked by how many of the list's seen titles they are in. A rewatch does not count twice.",
        querystring: z.strictObject({ limit: limitParameter(200, 10) }),
        response: { 200: MostWatched },
      },
    },
    async ({ catalogue, params, query }) => {
      const { items } = await library.open(catalogue, params.name);
      return mostWatched(catalogue, [...items.values()], query.limit);
    },
  );

  api.get(
    '/lists/:name/suggestions',
    {
      schema: {
        ...ofOneList,
        operationId: 'getSuggestions',
        summary: 'Unseen titles near your favourites',
        description:
          "Titles that share people with the list's favourites, and that none of your lists has seen, or may have.",
        querystring: z.strictObject({ limit: limitParameter(200, 20) }),
        response: { 200: Suggestions },
      },
    },
    async ({ catalogue, params, query }, reply) => {
      const { items } = await library.open(catalogue, params.name);
      const marks = await library.marks(catalogue);
      const { lists } = await library.openAll(catalogue);
      const ranked = await reply.runJob(suggestTitles(catalogue, { items, marks, lists, limit: query.limit }));
      return { results: await describeSuggestions(catalogue, ranked, 'your favourites') };
    },
  );
}
