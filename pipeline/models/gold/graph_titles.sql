-- The record layout is read by api/graph/load/unpack-titles.ts.
-- The API keeps the records in this order. The credits that pass a filter then lie together in its memory, which
-- takes a third off the time to browse people. No result depends on the order.
with titles as (
  select id, degree, votes, year, rating, runtime_minutes, kind, genres
  from imdb.titles
  order by 10000::bigint * width_bucket(coalesce(votes, 0), '{1, 100, 1000}'::integer[]) + coalesce(year, 0)
)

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
from titles
group by kind, genres
