select
  person_id::bigint,
  'https://image.tmdb.org/t/p/w185' || profile_path as portrait,
  answered_at + interval '180 days' as expires_at
from bronze.bronze_tmdb_people
