import { type Api, asJson } from '../http/api.ts';
import { SearchQuery, SearchResults } from './schemas.ts';
import { searchAsJson } from './search.ts';

export async function searchRoutes(api: Api): Promise<void> {
  api.get(
    '/search',
    {
      schema: {
        operationId: 'search',
        summary: 'Search titles and people',
        description:
          'One ranking, by how well the text matches and how well known the result is. It forgives accents, ' +
          'punctuation, numerals, word order, typos and an unfinished last word. An exact name is on the first page. It ' +
          'also reads a title with one of its people, a character, initials, a number in a series and the name of a file.',
        tags: ['search'],
        querystring: SearchQuery,
        response: { 200: SearchResults },
      },
    },
    async ({ catalogue, query }, reply) => asJson(reply, `{"results":[${await searchAsJson(catalogue, query)}]}`),
  );
}
