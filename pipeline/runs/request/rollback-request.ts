import type { Database } from '../../../db/connections.ts';
import { NO_EARLIER_BUILD } from '../../transform/publish/rollback.ts';
import { readBuilds } from '../../transform/stored/builds.ts';
import { NothingToDo } from '../faults.ts';
import type { RunRequest } from '../run.ts';

/** A rollback may wait for a run that publishes. Going back from that build would restore the very one to be undone. */
export function checkStillServed(from: string | undefined, served: string | null | undefined): void {
  if (from === undefined || from === served) return;
  throw new NothingToDo(`Build ${from} is no longer the one being served. Look again before you roll back.`);
}

/** Asks to go back from the build that is being served, which must be `from` if that is given. */
export async function rollbackRequest(
  database: Database,
  { trigger, dataDir, from }: Pick<RunRequest, 'trigger' | 'dataDir' | 'from'>,
): Promise<RunRequest> {
  const builds = await readBuilds(database);
  const served = builds.find(({ state }) => state === 'published')?.id;
  checkStillServed(from, served);
  if (!builds.some(({ state }) => state === 'previous')) {
    throw new NothingToDo(NO_EARLIER_BUILD);
  }
  return { action: 'rollback', trigger, dataDir, from: served };
}
