select
  person_id::bigint,
  'https://image.tmdb.org/t/p/w185' || profile_path as portrait
from bronze.bronze_tmdb_people
