-- Nearly every credit is one row as it stands. Only the few that repeat are worth grouping.
with single_credits as (
  select tconst as title_id, nconst as person_id, array[category] as roles, characters, ordering as billing
  from bronze.bronze_title_principals
  where not exists (select from silver.silver_merged_credits where title_id = tconst and person_id = nconst)
),

credits as (
  select title_id, person_id, roles, characters, billing from single_credits
  union all
  select title_id, person_id, roles, characters, billing from silver.silver_merged_credits
)

select title_id, person_id, roles, coalesce(characters, '{}') as characters, billing
from credits
where not exists (select from silver.silver_orphan_credits as orphans where orphans.person_id = credits.person_id)
