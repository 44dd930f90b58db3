-- Rows of title.principals that are no credit of their own. Subtracting these few spares a pass over all credits.
with surplus_rows as (
  select title_id, credit_rows - 1 as surplus
  from silver.silver_merged_credits

  union all
  select title_id, count(distinct person_id)
  from silver.silver_orphan_credits
  group by title_id
),

surpluses as (
  select title_id, sum(surplus)::integer as surplus
  from surplus_rows
  group by title_id
)

select
  basics.tconst::bigint as id,
  basics.primary_title as name,
  coalesce(basics.original_title, basics.primary_title) as original_name,
  basics.title_type as kind,
  basics.start_year as year,
  basics.end_year,
  basics.runtime_minutes,
  coalesce(basics.genres, '{}') as genres,
  ratings.average_rating as rating,
  ratings.num_votes as votes,
  ranked.credit_rows - coalesce(surpluses.surplus, 0) as degree
from bronze.bronze_title_basics as basics
join silver.silver_ranked_titles as ranked on ranked.title_id = basics.tconst
left join bronze.bronze_title_ratings as ratings on ratings.tconst = basics.tconst
left join surpluses on surpluses.title_id = basics.tconst
