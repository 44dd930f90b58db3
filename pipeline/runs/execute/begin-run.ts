import type pg from 'pg';
import { readPublishedBuild } from '../../../db/published-build.ts';
import { writeLastBuild } from '../../ingest/last-build.ts';
import { type Origin, resolveOrigin } from '../../ingest/origin.ts';
import { listRuns, readRun } from '../record/history.ts';
import { closeKilledRuns, openRun, pruneRuns } from '../record/run-rows.ts';
import { keepLogin, restoreLogin } from '../request/mirror-logins.ts';
import { checkStillServed } from '../request/rollback-request.ts';
import { fellShort, type Run, type RunRequest } from '../run.ts';

/** A run that died just after it published had no time to make its source and config the ones to fall back on. */
async function rememberIfPublished(dataDir: string, run: Run): Promise<void> {
  if (!run.source || !fellShort(run) || run.buildAfter === run.buildBefore) return;
  await writeLastBuild(dataDir, { source: await restoreLogin(dataDir, run.source), configFile: run.configFile });
}

/** Settles what earlier runs left, and records a new one. */
export async function beginRun(
  client: pg.ClientBase,
  request: RunRequest,
): Promise<{ run: Run; origin: Origin | null }> {
  const { action, dataDir } = request;
  const buildBefore = (await readPublishedBuild(client))?.id ?? null;
  checkStillServed(request.from, buildBefore);
  await closeKilledRuns(client, buildBefore);
  const [previous] = await listRuns(client, { limit: 1 });
  if (previous) await rememberIfPublished(dataDir, previous);

  const origin = action === 'build' ? await resolveOrigin(request) : null;
  const source = origin?.label ?? null;
  if (origin) await keepLogin(dataDir, origin);

  const takenUp = previous?.state === 'interrupted' && previous.source === source ? previous.id : null;
  const id = await openRun(client, request, { source, follows: request.follows ?? takenUp, buildBefore });
  await pruneRuns(client, buildBefore);
  return { run: await readRun(client, id), origin };
}
