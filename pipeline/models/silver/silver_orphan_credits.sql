select
  principals.tconst as title_id,
  principals.ordering,
  principals.nconst as person_id,
  principals.category as role
from bronze.bronze_title_principals as principals
where not exists (
  select
  from bronze.bronze_name_basics as names
  where names.nconst = principals.nconst and names.primary_name is not null
)
