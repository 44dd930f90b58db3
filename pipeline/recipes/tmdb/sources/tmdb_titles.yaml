version: 1
description: What TMDB knows of the best-known titles, found by their IMDb ids.

location: https://api.themoviedb.org/3/find/{imdb_id}?external_source=imdb_id
format: json
headers:
  Authorization: Bearer ${TMDB_TOKEN}

# One request for each row. Raise the limit to cover more titles.
each: >-
  select id as title_id, 'tt' || to_char(id, 'FM990000000') as imdb_id
  from imdb.titles order by votes desc nulls last, degree desc, id limit 10000
# TMDB allows about 40 requests a second, and tmdb_people takes its share at the same time.
rate: 20
# A build asks for this long at most, and leaves the rest to the next.
timeout: 10 minutes
# TMDB's terms do not let its data be kept for more than six months, so each answer is renewed well before.
refreshAfter: 90 days

key: [title_id]
# An answer lists a film under movie_results, and a series under tv_results.
columns:
  - name: title_id
    type: integer
    description: The title's IMDb id as a number.
  - name: film_poster
    field: movie_results.0.poster_path
    type: text
    description: The path of the poster on TMDB's image server.
  - name: film_overview
    field: movie_results.0.overview
    type: text
    description: The story in a few sentences.
  - name: film_language
    field: movie_results.0.original_language
    type: text
    description: The code of the original language, such as ko.
  - name: series_poster
    field: tv_results.0.poster_path
    type: text
    description: The same as film_poster, for a series.
  - name: series_overview
    field: tv_results.0.overview
    type: text
    description: The same as film_overview, for a series.
  - name: series_language
    field: tv_results.0.original_language
    type: text
    description: The same as film_language, for a series.
  - name: answered_at
    field: $answeredAt
    type: timestamp
    description: When TMDB gave this answer.
