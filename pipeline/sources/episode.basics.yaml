description: >-
  The rows of title.basics that are episodes of a series in scope. They are kept apart from the titles, since episodes
  are not nodes of the graph. Empty unless the config asks for episodes.
format: imdb
setting: episodes
fileOf: title.basics
key: [tconst]
columns:
  - name: tconst
    type: title_id
    scope: episodes
    description: The episode's IMDb id as a number.
  - name: primary_title
    field: primaryTitle
    type: text
    required: true
    description: The name by which the episode is best known.
  - name: start_year
    field: startYear
    type: integer
    description: The year in which the episode was first shown.
