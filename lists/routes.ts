import type { Api } from '../api/http/api.ts';
import { openPage } from '../api/http/paging.ts';
import { limitParameter, PageQuery } from '../api/http/schemas.ts';
import { formatId } from '../core/ids.ts';
import { describeUnmatched } from './describe-unmatched.ts';
import { insightRoutes } from './insights/routes.ts';
import { sortItems } from './items.ts';
import { keepPrivate } from './keep-private.ts';
import { Library } from './library.ts';
import { asListProblem } from './list-problems.ts';
import { ListStore } from './list-store.ts';
import { loadNodes } from './load-nodes.ts';
import { ItemsQuery, ListItems, ListParams, Lists, Marks, UnmatchedRows } from './schemas.ts';

const tags = ['lists'];

export async function listRoutes(api: Api, folder: string): Promise<void> {
  const library = new Library(new ListStore(folder));
  api.addHook('onRequest', keepPrivate);
  api.setErrorHandler((error) => {
    throw asListProblem(error);
  });
  // Otherwise the catalogue's CORS would answer a preflight for these too.
  for (const path of ['/lists', '/lists/*', '/marks']) {
    api.options(path, { schema: { hide: true } }, (_request, reply) => reply.code(204).send());
  }
  insightRoutes(api, library);

  api.get(
    '/lists',
    {
      schema: {
        operationId: 'getLists',
        summary: 'Your lists',
        description: 'Lists are private: only `start` serves them, and only to direct requests from its own machine.',
        tags,
        response: { 200: Lists },
      },
    },
    ({ catalogue }) => library.summarise(catalogue),
  );

  api.get(
    '/lists/:name',
    {
      schema: {
        operationId: 'getList',
        summary: "A list's titles",
        description: 'One item for each title in this build, with the latest date and rating among its rows.',
        tags,
        params: ListParams,
        querystring: ItemsQuery,
        response: { 200: ListItems },
      },
    },
    async ({ catalogue, params: { name }, query }) => {
      const { items, unmatched, importedAt } = await library.open(catalogue, name);
      const page = openPage(query, catalogue.build.id + importedAt, [name, query.sort]);
      const shown = sortItems(items, query.sort).slice(page.start, page.end);
      const nodes = await loadNodes(
        catalogue,
        shown.map(({ key }) => key),
      );
      return {
        items: shown.map(({ key, ...viewing }) => ({ node: nodes.title(key), ...viewing })),
        unmatched: unmatched.length,
        ...page.describe(items.length),
      };
    },
  );

  api.get(
    '/lists/:name/unmatched',
    {
      schema: {
        operationId: 'getUnmatchedRows',
        summary: "A list's unmatched rows",
        description: 'The rows that fit no title in this build, or more than one, each with its candidates.',
        tags,
        params: ListParams,
        querystring: PageQuery.extend({ limit: limitParameter(1000, 100) }),
        response: { 200: UnmatchedRows },
      },
    },
    async ({ catalogue, params: { name }, query }) => {
      const { unmatched, importedAt } = await library.open(catalogue, name);
      const page = openPage(query, catalogue.build.id + importedAt, [name, 'unmatched']);
      const rows = await describeUnmatched(catalogue, unmatched.slice(page.start, page.end));
      return { rows, ...page.describe(unmatched.length) };
    },
  );

  api.get(
    '/marks',
    {
      schema: {
        operationId: 'getMarks',
        summary: 'What you have seen and rated',
        description: 'Every title on any of your lists. It is seen if any list says so, and has its latest rating.',
        tags,
        response: { 200: Marks },
      },
    },
    async ({ catalogue }) => ({
      marks: (await library.marks(catalogue)).map(({ key, seen, rating }) => ({
        id: formatId('title', key),
        seen,
        rating,
      })),
    }),
  );
}
