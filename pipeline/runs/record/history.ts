import type { Queryable } from '../../../db/connections.ts';
import type { LogLine, Run, RunWithSteps, StepRecord } from '../run.ts';

const SELECT_RUNS = `
  select id, action, trigger, source, config_file as "configFile", selection, only_sources as "only",
    allow_shrink as "allowShrink", accepted, republish, follows, host, pid, state, summary,
    stale_sources as "staleSources", stale_marts as "staleMarts", build_before as "buildBefore",
    case when killed then (select id from imdb.build) else build_after end as "buildAfter",
    to_json(started_at) as "startedAt", to_json(finished_at) as "finishedAt"
  from ops.run_states`;

/** Newest first. */
export async function listRuns(
  client: Queryable,
  { limit, action }: { limit?: number; action?: Run['action'] } = {},
): Promise<Run[]> {
  const sql = `${SELECT_RUNS} where $1::text is null or action = $1 order by id desc limit $2`;
  return (await client.query<Run>(sql, [action, limit])).rows;
}

export class UnknownRun extends Error {
  constructor(id: number) {
    super(`There is no run ${id}, or it has been pruned; "moviesgraph runs" lists those that are kept.`);
  }
}

export async function readRun(client: Queryable, id: number): Promise<RunWithSteps> {
  const [run] = (await client.query<Run>(`${SELECT_RUNS} where id = $1::bigint`, [id])).rows;
  if (!run) throw new UnknownRun(id);
  // A killed run leaves steps and attempts open; they ended when it did.
  const steps = await client.query<StepRecord>(
    `select name, kind, subject, parents as after, optional,
       case
         when $2::timestamptz is null then state
         when state = 'waiting' then 'skipped'
         when state in ('running', 'retrying') then 'stopped'
         else state
       end as state,
       summary, counts, progress, failing_rows as "failingRows", gate,
       array(
         select json_build_object(
           'number', number, 'startedAt', started_at, 'finishedAt', coalesce(finished_at, $2), 'error', error
         )
         from ops.attempts where (run_id, step) = (steps.run_id, steps.name) order by number
       ) as attempts
     from ops.steps where run_id = $1 order by position`,
    [id, run.finishedAt],
  );
  return { ...run, steps: steps.rows };
}

export async function readLogs(client: Queryable, runId: number): Promise<LogLine[]> {
  const sql = 'select number, step, to_json(at) as at, level, message from ops.logs where run_id = $1 order by number';
  return (await client.query<LogLine>(sql, [runId])).rows;
}
