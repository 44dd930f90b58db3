import type { FastifyInstance } from 'fastify';
import type pg from 'pg';
import { z } from 'zod';
import { requestCancel } from '../pipeline/runs/execute/run-lock.ts';
import { listRuns, readLogs, readRun } from '../pipeline/runs/record/history.ts';
import { retryRequest } from '../pipeline/runs/request/retry-request.ts';
import { rollbackRequest } from '../pipeline/runs/request/rollback-request.ts';
import { fellShort } from '../pipeline/runs/run.ts';
import { type Build, readBuilds } from '../pipeline/transform/stored/builds.ts';
import type { ConsoleSettings } from './app.ts';
import { Launcher } from './launcher.ts';
import { Refusal } from './refusal.ts';
import type { BuildFacts, Overview, RunReport } from './schemas.ts';

const runAddress = z.object({ id: z.coerce.number().int().positive() });
const retryBody = z.object({ allowShrink: z.boolean().optional() }).default({});
const rollbackBody = z.object({ from: z.string() });

function factsOf(builds: Build[], state: Build['state']): BuildFacts | null {
  const build = builds.find((candidate) => candidate.state === state);
  if (!build) return null;
  const { id, runId, source, snapshotDate, counts, builtAt } = build;
  return { id, runId, source, snapshotDate, counts, builtAt: builtAt.toISOString() };
}

export async function runRoutes(app: FastifyInstance, settings: ConsoleSettings & { pool: pg.Pool }): Promise<void> {
  const { database, pool, dataDir, config, source } = settings;
  const asked = { trigger: 'console', dataDir } as const;
  const launcher = new Launcher(database, pool);
  app.addHook('preClose', () => launcher.stop());

  app.get('/overview', async (): Promise<Overview> => {
    // Runs first: a page that sees a run as finished must also see the build that it published.
    const runs = await listRuns(pool);
    const builds = await readBuilds(database);
    const nextBuildAt = settings.nextBuildAt?.()?.toISOString() ?? null;
    return { served: factsOf(builds, 'published'), previous: factsOf(builds, 'previous'), nextBuildAt, runs };
  });

  app.get('/runs/:id', async (request): Promise<RunReport> => {
    const run = await readRun(pool, runAddress.parse(request.params).id);
    return { ...run, logs: await readLogs(pool, run.id), canRetry: fellShort(run) && run.action === 'build' };
  });

  app.post('/runs', async (_request, reply) =>
    reply.code(202).send(await launcher.start({ ...asked, action: 'build', config, source })),
  );

  app.post('/runs/:id/retry', async (request, reply) => {
    const { id } = runAddress.parse(request.params);
    const again = await retryRequest(pool, id, { ...asked, ...retryBody.parse(request.body) });
    return reply.code(202).send(await launcher.start({ ...again, config: again.config ?? config }));
  });

  app.post('/runs/:id/cancel', async (request, reply) => {
    const { id, state } = await readRun(pool, runAddress.parse(request.params).id);
    if (state !== 'running') throw new Refusal(409, `Run ${id} has ended already.`);
    await requestCancel(pool, id);
    return reply.code(202).send({ id });
  });

  app.post('/rollback', async (request, reply) => {
    const back = await rollbackRequest(database, { ...asked, ...rollbackBody.parse(request.body) });
    return reply.code(202).send(await launcher.start(back));
  });
}
