-- What each staging table holds now. A row changes in the same transaction as its table.
create table ops.loads (
  source text primary key,
  run_id text not null,
  loaded_at timestamptz not null default clock_timestamp(),
  -- Of the inputs: files, contract and scope. While it is unchanged, nothing is scanned again.
  fingerprint text not null,
  -- Of the staged rows.
  checksum text not null,
  scope_checksum text not null,
  counts jsonb not null,
  staged_rows bigint not null,
  file_checksums text[] not null,
  origin_kind text,
  snapshot_date date
);

-- The ids that scope other sources, so that those can be loaded again without scanning this one.
create table ops.id_sets (
  source text not null references ops.loads on delete cascade,
  name text not null,
  checksum text not null,
  bits bytea not null,
  primary key (source, name)
);

-- The loads behind each published build: what the shrink gate compares with.
create table ops.published_loads (
  build_id text not null,
  source text not null,
  published_at timestamptz not null default now(),
  fingerprint text not null,
  scope_checksum text not null,
  counts jsonb not null,
  file_checksums text[] not null,
  primary key (build_id, source)
);

-- The rows set aside by the scan that filled each staging table, and by a later scan that a gate refused.
create table ops.rejects (
  source text not null,
  run_id text not null,
  refused boolean not null,
  file text not null,
  line bigint not null,
  reason text not null,
  text text not null
);

grant select, insert, update, delete on ops.loads, ops.id_sets, ops.published_loads, ops.rejects to moviesgraph_loader;
grant select on ops.loads to moviesgraph_transformer;
