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
  titles.title_id as id,
  titles.name,
  titles.original_name,
  titles.kind,
  titles.year,
  titles.end_year,
  titles.runtime_minutes,
  titles.genres,
  titles.rating,
  titles.votes,
  titles.credit_rows - coalesce(surpluses.surplus, 0) as degree
from silver.silver_titles as titles
left join surpluses on surpluses.title_id = titles.title_id
