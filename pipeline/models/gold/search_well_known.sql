with own_names as (
  select id, place, year, fame, kind, name, key
  from imdb.search_titles
  where place <= 1

  union all
  select id::integer, 0, birth_year, imdb.search_person_fame(votes, degree), null, name, search_key
  from imdb.people

  order by fame desc, id, place, kind
  limit imdb.search_well_known_names()
),

-- A famous title has dozens of local titles. They are counted apart, or they would leave room for little else.
local_names as (
  select id, place, year, fame, kind, name, key
  from imdb.search_titles
  where place > 1 and id in (select id from own_names where kind is not null)
  order by fame desc, id, place
  limit imdb.search_well_known_names()
),

names as (
  select * from own_names
  union all
  select * from local_names
)

select
  (row_number() over (order by fame desc, id, place, kind))::integer as rank,
  id,
  place,
  year,
  fame,
  kind,
  name,
  key,
  imdb.search_key(substring(name from '.*(?:: | - )(.+)')) as subtitle_key
from names
