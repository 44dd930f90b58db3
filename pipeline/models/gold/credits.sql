-- Nearly every credit is one row as it stands, so nothing here is grouped or sorted.
select
  tconst::bigint as title_id,
  nconst::bigint as person_id,
  array[category] as roles,
  coalesce(characters, '{}') as characters,
  ordering as billing
from bronze.bronze_title_principals
where not exists (select from silver.silver_merged_credits where title_id = tconst and person_id = nconst)
  and not exists (select from silver.silver_orphan_credits where person_id = nconst)

union all
select title_id, person_id, roles, coalesce(characters, '{}'), billing
from silver.silver_merged_credits as merged
where not exists (select from silver.silver_orphan_credits as orphans where orphans.person_id = merged.person_id)
