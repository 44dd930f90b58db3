-- The history of runs. DBOS keeps its own tables in the schema dbos, but no attempts and no logs.

create table ops.runs (
  id integer generated always as identity primary key,
  action text not null check (action in ('build', 'rollback')),
  trigger text not null check (trigger in ('command', 'console', 'schedule')),
  -- Never with a mirror's login, which stays in the data folder.
  source text,
  config_file text,
  selection text[] not null,
  allow_shrink boolean not null,
  republish boolean not null,
  -- The scheduled time that this run answers.
  slot timestamptz,
  -- The run that this one retries or takes up.
  follows integer references ops.runs on delete set null,
  host text not null,
  pid integer not null,
  -- The session that holds the run lock for as long as this run lives.
  backend_pid integer not null default pg_backend_pid(),
  state text not null default 'running'
    check (state in ('running', 'published', 'unchanged', 'rolled-back', 'failed', 'cancelled', 'interrupted')),
  summary text,
  build_before text,
  build_after text,
  started_at timestamptz not null default now(),
  seen_at timestamptz not null default now()
);

create table ops.steps (
  run_id integer not null references ops.runs on delete cascade,
  name text not null,
  position integer not null,
  parents text[] not null,
  optional boolean not null,
  state text not null default 'waiting'
    check (state in ('waiting', 'running', 'retrying', 'done', 'unchanged', 'failed', 'stopped', 'skipped')),
  summary text,
  -- json, because jsonb would reorder the columns of a failing row.
  counts json,
  progress json,
  failing_rows json,
  primary key (run_id, name)
);

create table ops.attempts (
  run_id integer not null,
  step text not null,
  number integer not null,
  started_at timestamptz not null,
  finished_at timestamptz,
  error text,
  primary key (run_id, step, number),
  foreign key (run_id, step) references ops.steps on delete cascade
);

create table ops.logs (
  run_id integer not null references ops.runs on delete cascade,
  number integer not null,
  step text,
  at timestamptz not null,
  level text not null check (level in ('info', 'warn', 'error')),
  message text not null,
  primary key (run_id, number)
);

-- A killed run cannot say that it died, but its lock goes with it. Read runs from here.
create view ops.run_states as
with judged as (
  select
    runs.*,
    state = 'running' and not exists (
      select from pg_locks where locktype = 'advisory' and granted and pg_locks.pid = backend_pid
    ) as killed
  from ops.runs
)
select
  id, action, trigger, source, config_file, selection, allow_shrink, republish, slot, follows, host, pid,
  case when killed then 'interrupted' else state end as state,
  case when killed then 'Its process was killed, or lost the database.' else summary end as summary,
  build_before,
  build_after,
  killed,
  started_at,
  case when killed or state <> 'running' then seen_at end as finished_at
from judged;
