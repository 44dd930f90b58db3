import type { Queryable } from '../../../db/connections.ts';
import { NothingToDo } from '../faults.ts';
import { listRuns, readRun } from '../record/history.ts';
import { fellShort, type RunRequest } from '../run.ts';
import { restoreLogin } from './mirror-logins.ts';

/** Asks again for what a run asked. Without an id it is the latest build, so that no retry undoes a later success. */
export async function retryRequest(
  client: Queryable,
  id: number | undefined,
  { trigger, dataDir, config, allowShrink }: Pick<RunRequest, 'trigger' | 'dataDir' | 'config' | 'allowShrink'>,
): Promise<RunRequest> {
  const run = id === undefined ? (await listRuns(client, { limit: 1, action: 'build' }))[0] : await readRun(client, id);
  if (!run) throw new NothingToDo('There is nothing to retry: no build has run yet.');
  if (!fellShort(run)) throw new NothingToDo(`There is nothing to retry: run ${run.id} has not failed.`);
  if (!run.source) throw new NothingToDo(`Run ${run.id} was a rollback; roll back again instead.`);
  return {
    action: 'build',
    trigger,
    dataDir,
    config: config ?? run.configFile ?? undefined,
    source: await restoreLogin(dataDir, run.source),
    selection: run.selection,
    allowShrink: allowShrink || run.allowShrink,
    republish: run.republish,
    follows: run.id,
  };
}
