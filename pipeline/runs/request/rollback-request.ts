import type { Database } from '../../../db/connections.ts';
import { findWayBack, type WayBack } from '../../transform/publish/rollback.ts';
import { type Build, readBuilds } from '../../transform/stored/builds.ts';
import { NothingToDo } from '../faults.ts';
import type { RunRequest } from '../run.ts';

/** A rollback may wait for a run that publishes. Going back from that build would restore the very one to be undone. */
export function checkStillServed(from: string | undefined, served: string | null | undefined): void {
  if (from === undefined || from === served) return;
  throw new NothingToDo(`Build ${from} is no longer the one being served. Look again before you roll back.`);
}

/** `rolledBack` is the build that undoing the last rollback would publish again. */
export async function readWayBack(database: Database): Promise<WayBack & { rolledBack: Build | null }> {
  const builds = await readBuilds(database);
  return { ...findWayBack(builds), rolledBack: builds.find(({ state }) => state === 'rolled-back') ?? null };
}

/** Asks to go back from the build that is being served, which must be `from` if that is given. */
export async function rollbackRequest(
  database: Database,
  { trigger, dataDir, from }: Pick<RunRequest, 'trigger' | 'dataDir' | 'from'>,
): Promise<RunRequest> {
  const way = await readWayBack(database);
  checkStillServed(from, way.from?.id);
  if (way.refusal !== null) throw new NothingToDo(way.refusal);
  return { action: 'rollback', trigger, dataDir, from: way.from.id };
}

/** Asks for what was rolled back to be built and published again, with the batches that the rollback holds. */
export async function undoRollbackRequest(
  database: Database,
  { trigger, dataDir }: Pick<RunRequest, 'trigger' | 'dataDir'>,
): Promise<RunRequest> {
  const { rolledBack } = await readWayBack(database);
  if (!rolledBack) throw new NothingToDo('There is no rollback to undo.');
  return { action: 'build', trigger, dataDir, config: rolledBack.manifest.configFile ?? undefined, republish: true };
}
