-- Every table and view that a model has built and that has not been pruned. Nothing else is ever dropped.
create table ops.model_versions (
  -- Named for its fingerprint: imdb.titles__1f0c9a7e52.
  table_name text primary key,
  relation text not null,
  -- Of the SQL and the declaration alone, without the inputs.
  definition text not null,
  is_internal boolean not null,
  -- Indexed, and past its tests.
  is_ready boolean not null default false,
  -- The one that the relation's view shows.
  is_current boolean not null default false,
  row_count bigint,
  built_at timestamptz not null default clock_timestamp()
);

create table ops.builds (
  id text primary key,
  run_id text not null,
  built_at timestamptz not null default clock_timestamp(),
  source text not null,
  snapshot_date date,
  counts jsonb not null,
  tables jsonb not null,
  state text not null check (state in ('published', 'previous', 'rolled-back', 'retired'))
);
create unique index on ops.builds (state) where state in ('published', 'previous');

grant select, insert, update, delete on ops.model_versions, ops.builds to moviesgraph_transformer;
