import type { FastifyError, FastifyPluginAsync } from 'fastify';
import { z } from 'zod';
import { PROBLEM_TYPE } from '../api/http/errors.ts';
import { ProblemError } from '../api/http/problem.ts';
import { describeUnmatched } from './describe-unmatched.ts';
import { exportList } from './export-list.ts';
import { importApart } from './import-apart.ts';
import { keepPrivate } from './keep-private.ts';
import { Library } from './library.ts';
import { AmbiguityError } from './list-error.ts';
import { asListProblem } from './list-problems.ts';
import { ListStore } from './list-store.ts';
import { MAX_FILE_BYTES, TOO_LARGE } from './reading/text.ts';
import { ImportOptions, ListParams, type UnmatchedRows } from './schemas.ts';
import { withMarts } from './with-marts.ts';

const UploadQuery = ImportOptions.extend({ file: z.string().default('') });
const UNMATCHED_SHOWN = 200;

/** What the console's page needs: the command's import, export and remove. An upload's body is the file itself. */
export function uploadRoutes({ folder, databaseUrl }: { folder: string; databaseUrl: string }): FastifyPluginAsync {
  const store = new ListStore(folder);
  const library = new Library(store);

  return async (app) => {
    const closing = new AbortController();
    app.addHook('preClose', async () => closing.abort());
    app.addHook('onRequest', keepPrivate);
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
    app.setErrorHandler((error: FastifyError, _request, reply) => {
      const problem = error.statusCode === 413 ? new ProblemError(413, 'too-large', TOO_LARGE) : asListProblem(error);
      if (!(problem instanceof ProblemError)) throw error;
      const choice = error instanceof AmbiguityError && { detail: error.doubt, option: error.option };
      return reply
        .code(problem.status)
        .type(PROBLEM_TYPE)
        .send({ ...problem.toProblem(), ...choice });
    });

    app.get('/lists', () => withMarts(databaseUrl, (marts) => library.summarise(marts)));

    app.post<{ Body?: Buffer }>('/lists', { bodyLimit: MAX_FILE_BYTES }, async ({ query, body = Buffer.alloc(0) }) => {
      const { file, ...options } = UploadQuery.parse(query);
      const order = { folder, databaseUrl, file: { name: file, bytes: body }, options };
      return importApart({ ...order, unmatchedShown: UNMATCHED_SHOWN }, closing.signal);
    });

    app.get('/lists/:name/unmatched', ({ params }) =>
      withMarts(databaseUrl, async (marts): Promise<Pick<UnmatchedRows, 'rows'>> => {
        const { unmatched } = await library.open(marts, ListParams.parse(params).name);
        return { rows: await describeUnmatched(marts, unmatched.slice(0, UNMATCHED_SHOWN)) };
      }),
    );

    app.get('/lists/:name/export', async ({ params }, reply) => {
      const { rows } = await store.get(ListParams.parse(params).name);
      return reply.type('text/csv; charset=utf-8').send(exportList(rows));
    });

    app.delete('/lists/:name', async ({ params }, reply) => {
      await store.remove(ListParams.parse(params).name);
      return reply.code(204).send();
    });
  };
}
