-- The dumps are nearly in title order, so sorting and merging them takes half the time of hashing.
with credited as (
  select tconst from bronze.bronze_title_principals order by tconst
),

casts as (
  select tconst, count(*)::integer as credit_rows from credited group by tconst
),

basics as (
  select tconst, primary_title from bronze.bronze_title_basics order by tconst
),

titles as (
  select
    basics.tconst as title_id,
    ratings.num_votes as votes,
    coalesce(casts.credit_rows, 0) as credit_rows,
    basics.primary_title as name
  from basics
  left join bronze.bronze_title_ratings as ratings on ratings.tconst = basics.tconst
  left join casts on casts.tconst = basics.tconst
)

-- By votes and then by credit rows, as one number, because most titles tie on votes.
select
  (row_number() over (order by -(coalesce(votes, -1)::bigint << 32) - credit_rows, title_id))::integer as rank,
  *
from titles
