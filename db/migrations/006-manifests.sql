-- A build's row becomes the one record of what is published: its manifest says what the build was made from.
delete from ops.builds where state = 'retired';
alter table ops.builds
  -- Batches that no mart shows change the manifest, but make no new build. The manifest before is kept as `amended`.
  drop constraint builds_pkey,
  drop constraint builds_state_check,
  add check (state in ('published', 'amended', 'previous', 'rolled-back')),
  add column has_episodes boolean not null default false,
  add column manifest jsonb,
  -- Of a build that was rolled back: when, and the manifest that took its place.
  add column rolled_back_at timestamptz,
  add column returned_to jsonb;
drop index ops.builds_state_idx;
create unique index on ops.builds (state) where state <> 'rolled-back';
grant select on ops.builds to moviesgraph_loader;

-- A run that died just after its publish left its loads unrecorded. What was staged before a publish was published.
insert into ops.published_loads (build_id, source, fingerprint, scope_checksum, counts, file_checksums)
select builds.id, loads.source, fingerprint, scope_checksum, loads.counts, file_checksums
from ops.builds join ops.loads on loaded_at < built_at
where state = 'published'
on conflict do nothing;

create function ops.files_of(checksums text[]) returns jsonb language sql as $$
  select coalesce(jsonb_agg(jsonb_build_object('checksum', checksum, 'batch', null)), '[]')
  from unnest(checksums) as checksum
$$;

update ops.builds set manifest = (
  select jsonb_build_object('origin', run.source, 'configFile', run.config_file, 'models', '{}'::jsonb, 'sources', (
    select coalesce(jsonb_object_agg(source, jsonb_build_object(
      'builtIn', source like '%.%',
      'checksum', coalesce(loads.checksum, fingerprint),
      'scopeChecksum', published.scope_checksum,
      'counts', published.counts,
      'files', ops.files_of(published.file_checksums),
      'snapshotDate', loads.snapshot_date,
      'idsWanted', null
    )), '{}')
    from ops.published_loads as published left join ops.loads using (source, fingerprint)
    where build_id = builds.id
  ))
  -- A later run may have found the same rows at another origin. One that followed a rollback was only held back.
  from (select) as always left join (
    select source, config_file from ops.runs
    where runs.id::text = builds.run_id
      or (state = 'unchanged' and build_after = builds.id
        and not exists (select from ops.builds as undone where undone.state = 'rolled-back'))
    order by runs.id desc limit 1
  ) as run on true
);
update ops.builds
set rolled_back_at = now(), returned_to = (select manifest from ops.builds where state = 'published')
where state = 'rolled-back';
alter table ops.builds alter column manifest set not null;
drop table ops.published_loads;

alter table ops.loads
  add column origin text,
  add column ids_wanted bigint,
  alter column file_checksums type jsonb using ops.files_of(file_checksums);
alter table ops.loads rename column file_checksums to files;
drop function ops.files_of;

-- The true counts of the scans whose rejects are kept, since only a file's first rejects are.
create table ops.scans (
  source text not null,
  refused boolean not null,
  run_id text not null,
  counts jsonb not null,
  primary key (source, refused)
);
insert into ops.scans select source, false, run_id, counts from ops.loads;
-- Of a scan that was refused before now, the rejects are all that is known.
insert into ops.scans
select source, true, max(run_id), jsonb_build_object(
  'read', count(*), 'loaded', 0, 'outOfScope', 0, 'rejected', count(*), 'duplicates', 0, 'unlisted', 0)
from ops.rejects where refused group by source;
delete from ops.rejects where (source, refused) not in (select source, refused from ops.scans);
alter table ops.rejects drop column run_id;
grant select, insert, update, delete on ops.scans to moviesgraph_loader;

set local role moviesgraph_transformer;
alter table imdb.build add column if not exists has_episodes boolean not null default false;
set local role moviesgraph_orchestrator;
