with casts as (
  select tconst, count(*)::integer as credit_rows
  from bronze.bronze_title_principals
  group by tconst
),

titles as (
  select
    basics.tconst as title_id,
    basics.primary_title as name,
    coalesce(basics.original_title, basics.primary_title) as original_name,
    basics.title_type as kind,
    basics.start_year as year,
    basics.end_year,
    basics.runtime_minutes,
    coalesce(basics.genres, '{}') as genres,
    ratings.average_rating as rating,
    ratings.num_votes as votes,
    coalesce(casts.credit_rows, 0) as credit_rows
  from bronze.bronze_title_basics as basics
  left join bronze.bronze_title_ratings as ratings on ratings.tconst = basics.tconst
  left join casts on casts.tconst = basics.tconst
)

select *, (row_number() over (order by votes desc nulls last, credit_rows desc, title_id))::integer as rank
from titles
