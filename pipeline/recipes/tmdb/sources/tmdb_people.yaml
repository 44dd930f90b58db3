version: 1
description: TMDB's portraits of the best-known people, found by their IMDb ids. tmdb_titles.yaml explains the settings.

location: https://api.themoviedb.org/3/find/{imdb_id}?external_source=imdb_id
format: json
headers:
  Authorization: Bearer ${TMDB_TOKEN}

each: >-
  select id as person_id, 'nm' || to_char(id, 'FM990000000') as imdb_id
  from imdb.people order by votes desc nulls last, degree desc, id limit 9000
rate: 15
timeout: 10 minutes
refreshAfter: 90 days

key: [person_id]
columns:
  - name: person_id
    type: integer
    description: The person's IMDb id as a number.
  - name: profile_path
    field: person_results.0.profile_path
    type: text
    description: The path of the portrait on TMDB's image server.
  - name: answered_at
    field: $answeredAt
    type: timestamp
    description: When TMDB gave this answer.
