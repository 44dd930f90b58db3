with ordered as (
  select tconst, nconst, ordering, category, characters
  from bronze.bronze_title_principals
  where nconst not in (select person_id from silver.silver_orphan_credits)
  order by tconst, nconst
),

merged as (
  select
    tconst,
    nconst,
    array_agg(category order by ordering) as roles,
    array_agg(characters::text order by ordering) as characters,
    min(ordering) as billing
  from ordered group by 1, 2
)
select tconst as title_id, nconst as person_id,
  array(select role from unnest(roles) with ordinality as r (role, at) group by role order by min(at)) as roles,
  array(select c from unnest(characters) with ordinality as r (list, at), unnest(list::text[]) with ordinality as n (c, k) group by c order by min(array[at, k])) as characters,
  billing
from merged
