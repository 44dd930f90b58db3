import { hostname } from 'node:os';
import type pg from 'pg';
import type { Run, RunRequest } from '../run.ts';

const RUNS_KEPT = 100;

/** Writes down the end of every run that died. Only the lock's holder may call it. */
export async function closeKilledRuns(client: pg.ClientBase, publishedBuild: string | null): Promise<void> {
  await client.query(
    `update ops.runs set state = 'interrupted', summary = judged.summary, build_after = $1
     from ops.run_states as judged where judged.id = runs.id and killed`,
    [publishedBuild],
  );
}

/** Whether a worker has answered this slot already. A run that was interrupted has not. */
export async function isSlotBuilt(client: pg.ClientBase, slot: string, source: string | null): Promise<boolean> {
  const { rowCount } = await client.query(
    `select from ops.runs where slot >= $1 and state <> 'interrupted' and ($2::text is null or source = $2)`,
    [slot, source],
  );
  return Boolean(rowCount);
}

export async function openRun(
  client: pg.ClientBase,
  request: RunRequest,
  { source, follows, buildBefore }: Pick<Run, 'source' | 'follows' | 'buildBefore'>,
): Promise<number> {
  const { action, trigger, config, selection = [], allowShrink = false, republish = false, slot } = request;
  const { rows } = await client.query(
    `insert into ops.runs (action, trigger, source, config_file, selection, allow_shrink, republish, slot, follows,
       host, pid, build_before)
     values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) returning id`,
    [
      action,
      trigger,
      source,
      config,
      selection,
      allowShrink,
      republish,
      slot,
      follows,
      hostname(),
      process.pid,
      buildBefore,
    ],
  );
  return rows[0].id;
}

export async function recordConfigFile(client: pg.ClientBase, id: number, configFile: string | null): Promise<void> {
  await client.query('update ops.runs set config_file = $2 where id = $1', [id, configFile]);
}

export async function closeRun(client: pg.ClientBase, { id, state, summary, buildAfter }: Run): Promise<void> {
  await client.query('update ops.runs set state = $2, summary = $3, build_after = $4, seen_at = now() where id = $1', [
    id,
    state,
    summary,
    buildAfter,
  ]);
}

/** Keeps the newest runs, and the one that published the build being served. Steps, attempts and logs go with a run. */
export async function pruneRuns(client: pg.ClientBase, publishedBuild: string | null): Promise<void> {
  await client.query(
    `delete from ops.runs
     where id not in (select id from ops.runs order by id desc limit $1)
       and not coalesce(state = 'published' and build_after = $2, false)`,
    [RUNS_KEPT, publishedBuild],
  );
}
