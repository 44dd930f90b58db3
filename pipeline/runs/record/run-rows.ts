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

export async function openRun(
  client: pg.ClientBase,
  request: RunRequest,
  { source, follows, buildBefore }: Pick<Run, 'source' | 'follows' | 'buildBefore'>,
): Promise<number> {
  const {
    action,
    trigger,
    config,
    selection = [],
    only,
    allowShrink = false,
    accepted = [],
    republish = false,
  } = request;
  const asked = [action, trigger, source, config, selection, only, allowShrink, accepted, republish, follows];
  const { rows } = await client.query(
    `insert into ops.runs (action, trigger, source, config_file, selection, only_sources, allow_shrink, accepted,
       republish, follows, host, pid, build_before, owes_notice)
     values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $1 = 'build') returning id`,
    [...asked, hostname(), process.pid, buildBefore],
  );
  return rows[0].id;
}

export async function recordConfigFile(client: pg.ClientBase, id: number, configFile: string | null): Promise<void> {
  await client.query('update ops.runs set config_file = $2 where id = $1', [id, configFile]);
}

export async function closeRun(client: pg.ClientBase, run: Run): Promise<void> {
  await client.query(
    `update ops.runs set state = $2, summary = $3, stale_sources = $4, stale_marts = $5, build_after = $6, seen_at = now()
     where id = $1`,
    [run.id, run.state, run.summary, run.staleSources, run.staleMarts, run.buildAfter],
  );
}

/**
 * Keeps the newest runs, and the one that published the build being served. Steps, attempts and logs go with a run.
 * Runs are counted apart by what they fetch, so that a source fetched every minute does not push out last night's.
 */
export async function pruneRuns(client: pg.ClientBase, publishedBuild: string | null): Promise<void> {
  await client.query(
    `delete from ops.runs
     using (select id, row_number() over (partition by only_sources order by id desc) as age from ops.runs) as aged
     where aged.id = runs.id and age > $1
       and not coalesce(action = 'build' and build_after = $2 and build_before is distinct from $2, false)`,
    [RUNS_KEPT, publishedBuild],
  );
}
