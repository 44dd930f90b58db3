import { z } from 'zod';
import type { Api } from '../../api/http/api.ts';
import { notFound } from '../../api/http/problem.ts';
import { requestCancel } from '../../pipeline/runs/execute/run-lock.ts';
import { readLogs, readRun } from '../../pipeline/runs/record/history.ts';
import { findRunToRetry, retryRequest, warnOfRetry } from '../../pipeline/runs/request/retry-request.ts';
import { rollbackRequest, undoRollbackRequest } from '../../pipeline/runs/request/rollback-request.ts';
import { canRetry } from '../../pipeline/runs/run.ts';
import type { ConsoleContext } from '../context.ts';
import { conflict } from '../explain-error.ts';
import type { RunReport } from '../schemas.ts';
import { readOverview } from './read-overview.ts';

const params = z.object({ id: z.string() });
const retryBody = z.object({
  /** The source whose gate is to be waived. */
  accept: z.string().optional(),
  isConfirmed: z.boolean().default(false),
});
const rollbackBody = z.object({ from: z.string() });

function runIdIn({ id }: { id: string }): number {
  if (/^\d{1,15}$/.test(id)) return Number(id);
  throw notFound(`There is no run "${id}". A run's address ends in its number.`);
}

export async function runRoutes(api: Api, context: ConsoleContext): Promise<void> {
  const { database, pool, launcher, dataDir, config, source } = context;
  const asked = { trigger: 'console', dataDir } as const;

  api.get('/overview', () => readOverview(context));

  api.get('/runs/:id', { schema: { params } }, async (request): Promise<RunReport> => {
    const run = await readRun(pool, runIdIn(request.params));
    const retryWarning = canRetry(run) ? await warnOfRetry(pool, run) : null;
    return { ...run, logs: await readLogs(pool, run.id), canRetry: canRetry(run), retryWarning };
  });

  api.post('/runs', async (_request, reply) =>
    reply.code(202).send(await launcher.start({ ...asked, action: 'build', config, source })),
  );

  api.post('/runs/:id/retry', { schema: { params, body: retryBody } }, async (request, reply) => {
    const { accept, isConfirmed } = request.body;
    const run = await findRunToRetry(pool, runIdIn(request.params));
    const warning = await warnOfRetry(pool, run);
    if (warning && !isConfirmed) throw conflict(`${warning} Press the button again to confirm.`);
    const again = await retryRequest(run, { ...asked, accepted: accept ? [accept] : [] });
    return reply.code(202).send(await launcher.start({ ...again, config: again.config ?? config }));
  });

  api.post('/runs/:id/cancel', { schema: { params } }, async (request, reply) => {
    const { id, state } = await readRun(pool, runIdIn(request.params));
    if (state !== 'running') throw conflict(`Run ${id} has ended already.`);
    await requestCancel(pool, id);
    return reply.code(202).send({ id });
  });

  api.post('/rollback', { schema: { body: rollbackBody } }, async ({ body }, reply) =>
    reply.code(202).send(await launcher.start(await rollbackRequest(database, { ...asked, ...body }))),
  );

  api.post('/rollback/undo', async (_request, reply) =>
    reply.code(202).send(await launcher.start(await undoRollbackRequest(database, asked))),
  );
}
