with characters as (
  select titles.rank as title_rank, credits.person_id::integer, credits.billing, unnest(credits.characters) as name
  from imdb.search_well_known as titles
  join imdb.credits as credits on credits.title_id = titles.id
  where titles.kind is not null and titles.place = 0
  order by title_rank, billing, person_id, name
  limit 2 * imdb.search_well_known_names()
)

select
  (row_number() over (order by title_rank, billing, person_id, name))::integer as rank,
  title_rank,
  person_id,
  billing,
  name,
  imdb.search_key(name) collate "C" as key
from characters
