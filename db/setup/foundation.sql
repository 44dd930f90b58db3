-- What the schemas hold before any build, and who may look into them.

set local role moviesgraph_loader;
grant usage on schema staging to moviesgraph_transformer;
alter default privileges in schema staging grant select on tables to moviesgraph_transformer;

set local role moviesgraph_transformer;
grant usage on schema imdb to api_readonly, bi_readonly, moviesgraph_orchestrator;
grant usage on schema sandbox to bi_readonly;
create table if not exists imdb.build (
  id text not null,
  built_at timestamptz not null,
  snapshot_date date,
  source text not null,
  counts jsonb not null,
  tables jsonb not null,
  layout integer not null default 1,
  exposure jsonb not null default '[]',
  has_episodes boolean not null default false
);
comment on table imdb.build is 'The build being served: one row, or none before the first.';
grant select on imdb.build to api_readonly, bi_readonly, moviesgraph_orchestrator;

set local role moviesgraph_orchestrator;
grant usage on schema ops to moviesgraph_loader, moviesgraph_transformer;
create table if not exists ops.migrations (
  name text primary key,
  applied_at timestamptz not null default now()
);
comment on table ops.migrations is 'Managed by MoviesGraph';

-- Kept here, and not in a data folder, so that workers on several machines agree.
create table if not exists ops.reader_passwords (
  reader text primary key,
  password text not null default replace(gen_random_uuid()::text, '-', '')
);
insert into ops.reader_passwords (reader) values ('api'), ('bi') on conflict do nothing;

reset role;
