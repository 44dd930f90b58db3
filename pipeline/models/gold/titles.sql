with degrees as (
  select title_id, count(*)::integer as degree
  from imdb.credits
  group by title_id
)

select
  basics.tconst as id,
  basics.primary_title as name,
  coalesce(basics.original_title, basics.primary_title) as original_name,
  basics.title_type as kind,
  basics.start_year as year,
  basics.end_year,
  basics.runtime_minutes,
  coalesce(basics.genres, '{}') as genres,
  ratings.average_rating as rating,
  ratings.num_votes as votes,
  coalesce(degrees.degree, 0) as degree
from bronze.bronze_title_basics as basics
left join bronze.bronze_title_ratings as ratings on ratings.tconst = basics.tconst
left join degrees on degrees.title_id = basics.tconst
