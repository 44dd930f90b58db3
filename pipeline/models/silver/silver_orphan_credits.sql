-- Sorting bare ids and merging them takes a quarter of the time of hashing four million.
with credited as (
  select nconst from bronze.bronze_title_principals order by nconst
),

named as (
  select nconst from bronze.bronze_name_basics where primary_name is not null order by nconst
),

missing as materialized (
  select distinct nconst
  from credited
  where not exists (select from named where named.nconst = credited.nconst)
)

select
  tconst as title_id,
  ordering,
  nconst as person_id,
  category as role
from bronze.bronze_title_principals
where nconst in (select nconst from missing)
