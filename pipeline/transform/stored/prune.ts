import type pg from 'pg';
import { inTransaction } from '../../../db/connections.ts';
import type { StepContext } from '../../step.ts';
import { queryBuilds } from './builds.ts';
import { readOwnRelation } from './relations.ts';
import { hasCode, SQL_STATES } from './sql-states.ts';
import type { Version } from './versions.ts';

/** Never cascades, so a user's object that depends on the table makes this fail, and is named in the error. */
export async function dropVersion(client: pg.ClientBase, table: string): Promise<void> {
  const relation = await readOwnRelation(client, table);
  if (relation) await client.query(`drop ${relation.kind} ${table}`);
  await client.query('delete from ops.model_versions where table_name = $1', [table]);
}

/**
 * Drops those of the versions that are neither shown nor kept for a rollback. Newest first, as they come,
 * drops a view before the table that it reads. What is in use is left for the next run.
 */
export async function prune(client: pg.ClientBase, versions: Version[], log: StepContext['log']): Promise<void> {
  const unshown = versions.filter(({ isCurrent }) => !isCurrent);
  if (unshown.length === 0) return;
  const previous = (await queryBuilds(client)).find(({ state }) => state === 'previous');
  const kept = Object.values(previous?.tables ?? {});
  for (const { table } of unshown.filter((version) => !kept.includes(version.table))) {
    try {
      await inTransaction(client, async () => {
        await client.query(`set local lock_timeout = '100ms'`);
        await dropVersion(client, table);
      });
    } catch (error) {
      if (!hasCode(error, SQL_STATES.lockTimeout, SQL_STATES.hasDependents)) throw error;
      log('info', `Left ${table} for a later run to drop: ${error.detail ?? 'a query is reading it'}.`);
    }
  }
}
