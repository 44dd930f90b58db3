-- w342 is the poster's width in pixels. TMDB also has w92, w154, w185, w500 and w780.
select
  titles.title_id::bigint,
  'https://image.tmdb.org/t/p/w342' || coalesce(titles.film_poster, titles.series_poster) as poster,
  coalesce(titles.film_overview, titles.series_overview) as overview,
  languages.english_name as original_language,
  titles.answered_at + interval '180 days' as expires_at
from bronze.bronze_tmdb_titles as titles
left join bronze.bronze_tmdb_languages as languages
  on languages.code = coalesce(titles.film_language, titles.series_language)
