select year, category, imdb_id::bigint as title_id, film
from bronze.bronze_awards
