select
  imdb_id::bigint as title_id,
  count(*) as oscar_wins,
  array_agg(category order by category) as oscar_categories
from bronze.bronze_awards
group by imdb_id
