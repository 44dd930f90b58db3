import type { Queryable } from '../../../db/connections.ts';
import { readPublishedBuild } from '../../../db/published-build.ts';
import { restoreLogin } from '../../ingest/mirror-logins.ts';
import { IMDB } from '../../ingest/origin.ts';
import { NothingToDo } from '../faults.ts';
import { listRuns, readRun } from '../record/history.ts';
import { canRetry, fetches, type Run, type RunRequest } from '../run.ts';

/** Newest first: the latest build and, if that fetched only the user's sources, the latest that fetched IMDb's files. */
const latestBuilds = (runs: Run[]): Run[] =>
  [...new Set([runs.find(({ action }) => action === 'build'), runs.find((run) => fetches(run, IMDB))])].flatMap(
    (run) => run ?? [],
  );

/** Without an id it is one of the latest builds, so that no retry undoes a later success. */
export async function findRunToRetry(client: Queryable, id: number | undefined): Promise<Run> {
  const runs = id === undefined ? latestBuilds(await listRuns(client)) : [await readRun(client, id)];
  const run = runs.find(canRetry) ?? runs[0];
  if (!run) throw new NothingToDo('There is nothing to retry: no build has run yet.');
  if (run.action === 'rollback') throw new NothingToDo(`Run ${run.id} was a rollback; roll back again instead.`);
  if (!canRetry(run)) throw new NothingToDo(`There is nothing to retry: run ${run.id} has not failed.`);
  return run;
}

/** What to tell someone before they retry a run that is older than the build being served. Null for any other run. */
export async function warnOfRetry(client: Queryable, run: Run): Promise<string | null> {
  const served = await readPublishedBuild(client);
  if (!served || served.id === run.buildAfter || served.builtAt < new Date(run.startedAt)) return null;
  return (
    `Run ${run.id} is older than the build being served. A retry builds from ${run.source}, ` +
    `with ${run.configFile ?? 'the default config'} and that run's flags, and replaces that build.`
  );
}

/** Asks again for what a run asked, and for whatever more is accepted now. */
export async function retryRequest(
  run: Run,
  asked: Pick<RunRequest, 'trigger' | 'dataDir' | 'config' | 'allowShrink' | 'accepted'>,
): Promise<RunRequest> {
  const { trigger, dataDir, config, allowShrink, accepted = [] } = asked;
  return {
    action: 'build',
    trigger,
    dataDir,
    config: config ?? run.configFile ?? undefined,
    source: run.source ? await restoreLogin(dataDir, run.source) : undefined,
    selection: run.selection,
    only: run.only ?? undefined,
    allowShrink: allowShrink || run.allowShrink,
    accepted: [...new Set([...run.accepted, ...accepted])],
    republish: run.republish,
    follows: run.id,
  };
}
