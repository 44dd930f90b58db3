-- One pass and no sort: the API puts each credit in its place as it loads them.
-- The record layout is read by api/graph/load/assemble.ts.
select
  (title_id >> 20)::integer as title_range,
  roles,
  billing,
  cardinality(characters) > 0 as has_characters,
  string_agg(int8send((title_id << 32) | person_id), '') as records
from imdb.credits
group by title_range, roles, billing, has_characters
