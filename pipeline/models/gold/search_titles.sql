with titles as not materialized (
  select id::integer, name, original_name, kind, year, imdb.search_title_fame(votes, degree) as fame
  from imdb.titles
),

local_names as (
  select title_id, name, min(ordering) as ordering
  from imdb.local_titles
  group by title_id, name
),

names as (
  select id, 0 as place, year, fame, kind, name
  from titles

  union all
  select id, 1, year, fame, kind, original_name
  from titles
  where original_name <> name

  union all
  select titles.id, 2 + local_names.ordering, titles.year, titles.fame, titles.kind, local_names.name
  from local_names
  join titles on titles.id = local_names.title_id
  where local_names.name <> titles.name and local_names.name is distinct from titles.original_name
)

select id, place, year, fame, kind, name, imdb.search_key(name) collate "C" as key
from names
