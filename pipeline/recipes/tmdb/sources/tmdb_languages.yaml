version: 1
description: The names of the languages that TMDB gives codes for.

location: https://api.themoviedb.org/3/configuration/languages
format: json
headers:
  Authorization: Bearer ${TMDB_TOKEN}

key: [code]
columns:
  - name: code
    field: iso_639_1
    type: text
    description: The language's code, such as ko.
  - name: english_name
    type: text
    description: The language's name in English, such as Korean.
