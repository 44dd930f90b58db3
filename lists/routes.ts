import type { Api } from '../api/http/api.ts';
import { openPage } from '../api/http/paging.ts';
import { readTitles } from '../api/match/read-titles.ts';
import { insightRoutes } from './insights/routes.ts';
import { sortItems } from './items.ts';
import { keepPrivate } from './keep-private.ts';
import { libraryIn } from './library.ts';
import { manageRoutes } from './manage-routes.ts';
import { markRoutes } from './mark-routes.ts';
import { ItemsQuery, ListItems, ListParams } from './schemas.ts';

/** Lists in the explorer's API. */
export async function listRoutes(api: Api, folder: string): Promise<void> {
  const library = libraryIn(folder);
  keepPrivate(api);
  // Otherwise the catalogue's CORS would answer a preflight for these too.
  for (const path of ['/lists', '/lists/*', '/marks', '/marks/*']) {
    api.options(path, { schema: { hide: true } }, (_request, reply) => reply.code(204).send());
  }
  manageRoutes(api, library, ({ catalogue }, work) => work(catalogue));
  insightRoutes(api, library);
  markRoutes(api, library);

  api.get(
    '/lists/:name',
    {
      schema: {
        operationId: 'getList',
        summary: "A list's titles",
        description: 'One item for each title in this build, with the latest date and rating among its rows.',
        tags: ['lists'],
        params: ListParams,
        querystring: ItemsQuery,
        response: { 200: ListItems },
      },
    },
    async ({ catalogue, params: { name }, query }) => {
      const { items, places, version } = await library.open(catalogue, name);
      const page = openPage(query, version, [name, query.sort]);
      const shown = sortItems([...items.values()], query.sort).slice(page.start, page.end);
      const titleOf = await readTitles(
        catalogue,
        shown.map(({ key }) => key),
      );
      return {
        items: shown.map(({ key, rating, date, seen, exact }) => ({ node: titleOf(key), rating, date, seen, exact })),
        unmatched: places.unmatched.length,
        ...page.describe(items.size),
      };
    },
  );
}
