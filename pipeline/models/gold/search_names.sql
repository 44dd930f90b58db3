with titles as not materialized (
  -- Degree counts too, so that unrated titles still have an order.
  select id, name, original_name, kind, year, coalesce(votes, 0) + 4 * degree::bigint as fame
  from imdb.titles
),

local_names as (
  select distinct title_id, name
  from imdb.local_titles
),

names as (
  select id, kind, year, fame, null::text as variant, name
  from titles

  union all
  select id, kind, year, fame, 'original', original_name
  from titles
  where original_name <> name

  union all
  select titles.id, titles.kind, titles.year, titles.fame, 'local', local_names.name
  from local_names
  join titles on titles.id = local_names.title_id
  where local_names.name <> titles.name and local_names.name is distinct from titles.original_name

  -- A person's votes are a sum over many titles, each shared with a whole cast.
  union all
  select id, null, birth_year, votes / 4 + degree, null, name
  from imdb.people
)

select
  -- By fame, then id, with the primary name first. Millions of names tie on fame, and one number sorts fastest.
  (row_number() over (order by (-fame << 31) + (id << 1) + (variant is not null)::integer))::integer as rank,
  year,
  id::integer,
  fame::real,
  kind,
  variant,
  name,
  imdb.search_key(name) collate "C" as key
from names
