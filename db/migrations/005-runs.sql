-- Runs that fetch only some sources or end as partial, their notices, and paused sources.

drop view ops.run_states;

alter table ops.runs
  drop column slot,
  -- The sources that it was to fetch. Null means all.
  add column only_sources text[],
  add column accepted text[] not null default '{}',
  -- The sources that failed and kept their earlier rows, and the marts that read them.
  add column stale_sources text[] not null default '{}',
  add column stale_marts text[] not null default '{}',
  -- True until its notice has been sent, or found needless.
  add column owes_notice boolean not null default false,
  drop constraint runs_state_check,
  add constraint runs_state_check check (
    state in ('running', 'published', 'unchanged', 'partial', 'rolled-back', 'failed', 'cancelled', 'interrupted')
  );

alter table ops.steps add column kind text, add column subject text, add column gate text;

-- Until now a step said what it was only in its name, and that a source had shrunk only in its summary.
update ops.steps set
  kind = split_part(name, ':', 1),
  subject = substring(name from ':([^ ]+)'),
  gate = case when state = 'failed' and summary like '% shrank: %' then 'size' end;

alter table ops.steps alter column kind set not null;

-- Schedules do not fetch these. "imdb" stands for IMDb's files together.
create table ops.paused_sources (
  source text primary key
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
  id, action, trigger, source, config_file, selection, only_sources, allow_shrink, accepted, republish, follows,
  host, pid,
  case when killed then 'interrupted' else state end as state,
  case when killed then 'Its process was killed, or lost the database.' else summary end as summary,
  stale_sources,
  stale_marts,
  build_before,
  build_after,
  killed,
  started_at,
  case when killed or state <> 'running' then seen_at end as finished_at
from judged;
