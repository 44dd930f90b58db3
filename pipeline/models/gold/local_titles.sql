select
  title_id::bigint,
  min(ordering) as ordering,
  title as name,
  region,
  language
from bronze.bronze_title_akas
group by title_id, title, region, language
