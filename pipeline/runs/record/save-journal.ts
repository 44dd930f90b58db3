import type pg from 'pg';
import type { LogLine, StepRecord } from '../run.ts';

/** One statement, so that a reader never sees a step without its attempts. It also marks the run as seen alive. */
export async function saveJournal(
  client: pg.ClientBase,
  runId: number,
  steps: (StepRecord & { position: number })[],
  lines: LogLine[],
): Promise<void> {
  const attempts = steps.flatMap(({ name, attempts }) => attempts.map((attempt) => ({ step: name, ...attempt })));
  await client.query(
    `with steps as (
       insert into ops.steps (
         run_id, name, kind, subject, position, parents, optional, state, summary, counts, progress, failing_rows, gate
       )
       select $1, * from json_to_recordset($2) as step (
         name text, kind text, subject text, position integer, after text[], optional boolean, state text, summary text,
         counts json, progress json, "failingRows" json, gate text
       )
       on conflict (run_id, name) do update set (state, summary, counts, progress, failing_rows, gate) =
         (excluded.state, excluded.summary, excluded.counts, excluded.progress, excluded.failing_rows, excluded.gate)
     ), attempts as (
       insert into ops.attempts (run_id, step, number, started_at, finished_at, error)
       select $1, * from json_to_recordset($3) as attempt (
         step text, number integer, "startedAt" timestamptz, "finishedAt" timestamptz, error text
       )
       on conflict (run_id, step, number) do update set (finished_at, error) = (excluded.finished_at, excluded.error)
     ), logs as (
       insert into ops.logs (run_id, number, step, at, level, message)
       select $1, * from json_to_recordset($4) as line (number integer, step text, at timestamptz, level text, message text)
     )
     update ops.runs set seen_at = now() where id = $1`,
    [runId, JSON.stringify(steps), JSON.stringify(attempts), JSON.stringify(lines)],
  );
}
