-- Each build says which layout its marts have, and what it shows of users' own marts.
alter table ops.builds
  add column layout integer not null default 1,
  add column exposure jsonb not null default '[]';

set local role moviesgraph_transformer;
alter table imdb.build
  add column if not exists layout integer not null default 1,
  add column if not exists exposure jsonb not null default '[]';
set local role moviesgraph_orchestrator;
