import type { FastifyError, FastifyRequest } from 'fastify';
import pLimit from 'p-limit';
import { z } from 'zod';
import type { Api } from '../api/http/api.ts';
import { openPage } from '../api/http/paging.ts';
import { ProblemError } from '../api/http/problem.ts';
import { limitParameter, PageQuery } from '../api/http/schemas.ts';
import type { Marts } from '../db/marts.ts';
import { exportList } from './export-list.ts';
import { finishImport, prepareImport } from './import-list.ts';
import type { Library } from './library.ts';
import { summariseList } from './match-list.ts';
import { TOO_LARGE } from './reading/read-list.ts';
import { MAX_FILE_BYTES } from './reading/read-sheet.ts';
import { reviewRows } from './review-rows.ts';
import { Choice, ImportOptions, ListParams, ListSummary, Lists, ReviewRows } from './schemas.ts';

/** Lends a request the published build, or null before the first one. */
type LendMarts = <Result>(request: FastifyRequest, work: (marts: Marts | null) => Promise<Result>) => Promise<Result>;

const tags = ['lists'];

const REVIEWS = {
  unmatched: {
    operationId: 'getUnmatchedRows',
    summary: "A list's unmatched rows",
    description: 'The rows that fit no title in this build, or more than one, each with its candidates.',
  },
  inexact: {
    operationId: 'getInexactRows',
    summary: "A list's inexact matches",
    description: 'The rows whose title has another name or year than they give. A choice confirms or refuses each.',
  },
  chosen: {
    operationId: 'getChosenRows',
    summary: 'The rows whose title you chose',
    description: 'Another choice for the same row replaces the first.',
  },
} as const;

/** An upload's body is the file itself, whatever its type. */
async function importRoute(api: Api, library: Library, lend: LendMarts): Promise<void> {
  // Reading a long file takes a few hundred megabytes, so files take turns.
  const inTurn = pLimit(1);
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  api.setErrorHandler((error: FastifyError) => {
    throw error.statusCode === 413 ? new ProblemError(413, 'too-large', TOO_LARGE) : error;
  });
  const schema = { hide: true, querystring: ImportOptions.extend({ file: z.string().default('') }) };
  api.post('/lists', { schema, bodyLimit: MAX_FILE_BYTES }, (request) =>
    inTurn(async () => {
      const { file: name, ...options } = request.query;
      const content = (request.body as Buffer | undefined) ?? Buffer.alloc(0);
      const prepared = await prepareImport(library.store, { name, content }, options);
      return lend(request, (marts) => finishImport(library, marts, prepared));
    }),
  );
}

/** What the commands do, for the console and the explorer alike: import, review, settle, export and remove. */
export function manageRoutes(api: Api, library: Library, lend: LendMarts): void {
  api.register((own: Api) => importRoute(own, library, lend));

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
    (request) => lend(request, (marts) => library.summarise(marts)),
  );

  for (const part of ['unmatched', 'inexact', 'chosen'] as const) {
    const querystring = PageQuery.extend({ limit: limitParameter(1000, 100) });
    const schema = { ...REVIEWS[part], tags, params: ListParams, querystring, response: { 200: ReviewRows } };
    api.get(`/lists/:name/${part}`, { schema }, (request) =>
      lend(request, async (marts) => {
        const list = await library.open(marts, request.params.name);
        const page = openPage(request.query, list.version, [list.name, part]);
        const places = list.places[part];
        return {
          rows: await reviewRows(marts, list, places.slice(page.start, page.end)),
          ...page.describe(places.length),
        };
      }),
    );
  }

  api.put(
    '/lists/:name/choices',
    {
      schema: {
        operationId: 'settleRow',
        summary: 'Say which title a row means',
        description: 'The choice holds for every row that names its title in the same way, and outlives a new import.',
        tags,
        params: ListParams,
        body: Choice,
        response: { 200: ListSummary },
      },
    },
    (request) =>
      lend(request, async (marts) => {
        await library.choose(marts, request.params.name, request.body);
        return summariseList(await library.open(marts, request.params.name));
      }),
  );

  const forPages = { schema: { hide: true, params: ListParams } };

  api.get('/lists/:name/export', forPages, async ({ params: { name } }, reply) => {
    const { rows } = await library.store.get(name);
    return reply.type('text/csv; charset=utf-8').send(exportList(rows, await library.store.choicesOf(name)));
  });

  api.delete('/lists/:name', forPages, async ({ params: { name } }, reply) => {
    await library.inTurn(() => library.store.remove(name));
    return reply.code(204).send();
  });
}
