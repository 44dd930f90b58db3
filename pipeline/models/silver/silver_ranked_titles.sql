with casts as (
  select tconst, count(*)::integer as credit_rows
  from bronze.bronze_title_principals
  group by tconst
),

titles as (
  select
    basics.tconst as title_id,
    ratings.num_votes as votes,
    coalesce(casts.credit_rows, 0) as credit_rows,
    basics.primary_title as name
  from bronze.bronze_title_basics as basics
  left join bronze.bronze_title_ratings as ratings on ratings.tconst = basics.tconst
  left join casts on casts.tconst = basics.tconst
)

select (row_number() over (order by votes desc nulls last, credit_rows desc, title_id))::integer as rank, *
from titles
