-- The record layout is read by api/graph/load/unpack-titles.ts.
select
  kind,
  genres,
  string_agg(
    int4send(id::integer)
      || int4send(degree::integer)
      || int4send(coalesce(votes, 0)::integer)
      || float4send(coalesce(year::real, '-infinity'))
      || float4send(coalesce(rating::real, '-infinity'))
      || float4send(coalesce(runtime_minutes::real, '-infinity')),
    ''
  ) as records
from imdb.titles
group by kind, genres
