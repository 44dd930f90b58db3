import type pg from 'pg';
import { readPublishedBuild } from '../../../db/published-build.ts';
import { followManifest, releaseHeld } from '../../ingest/follow-manifest.ts';
import { readLastBuild } from '../../ingest/last-build.ts';
import { keepLogin, restoreLogin } from '../../ingest/mirror-logins.ts';
import { IMDB, type Origin, resolveOrigin } from '../../ingest/origin.ts';
import { readManifests } from '../../manifest.ts';
import { listRuns, readRun } from '../record/history.ts';
import { closeKilledRuns, openRun, pruneRuns } from '../record/run-rows.ts';
import { checkStillServed } from '../request/rollback-request.ts';
import type { Run, RunRequest } from '../run.ts';

/** Puts back the batches that were rolled back, and gives the origin of the build that was. */
async function undoRollbacks(client: pg.ClientBase, dataDir: string): Promise<string | undefined> {
  const { rollbacks } = await readManifests(client);
  await releaseHeld(client, dataDir, rollbacks);
  const label = rollbacks[0]?.from.origin;
  return label ? restoreLogin(dataDir, label) : undefined;
}

async function beginBuild(client: pg.ClientBase, { dataDir, source, only, republish }: RunRequest): Promise<Origin> {
  const rolledBack = republish ? await undoRollbacks(client, dataDir) : undefined;
  // A run that does not fetch IMDb's files builds on those that are served, wherever it was told to look.
  const served = only && !only.includes(IMDB) ? (await readLastBuild(dataDir))?.source : undefined;
  const origin = await resolveOrigin({ dataDir, source: served ?? source ?? rolledBack });
  await keepLogin(dataDir, origin);
  return origin;
}

/** Settles what earlier runs left, and records a new one. */
export async function beginRun(
  client: pg.ClientBase,
  request: RunRequest,
): Promise<{ run: Run; origin: Origin | null }> {
  const buildBefore = (await readPublishedBuild(client))?.id ?? null;
  checkStillServed(request.from, buildBefore);
  await closeKilledRuns(client, buildBefore);
  await followManifest(client, request.dataDir);

  const origin = request.action === 'build' ? await beginBuild(client, request) : null;
  const source = origin?.label ?? null;
  const [previous] = await listRuns(client, { limit: 1 });
  const takenUp = previous?.state === 'interrupted' && previous.source === source ? previous.id : null;
  const id = await openRun(client, request, { source, follows: request.follows ?? takenUp, buildBefore });
  await pruneRuns(client, buildBefore);
  return { run: await readRun(client, id), origin };
}
