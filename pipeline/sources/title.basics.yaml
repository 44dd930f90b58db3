description: Every title that IMDb lists, from films and series to single episodes and games.
format: imdb
key: [tconst]
floor: 4300000
columns:
  - name: tconst
    type: title_id
    yields: titles
    description: The title's IMDb id as a number, so tt0133093 is 133093.
  - name: title_type
    field: titleType
    type: text
    required: true
    scope: kinds
    description: The kind of title, such as movie, tvSeries or short.
  - name: primary_title
    field: primaryTitle
    type: text
    required: true
    description: The name by which the title is best known.
  - name: original_title
    field: originalTitle
    type: text
    description: The title's name in its own language.
  - name: is_adult
    field: isAdult
    type: boolean
    scope: adult
    description: Whether IMDb marks the title as adult.
  - name: start_year
    field: startYear
    type: integer
    description: The year of release, or a series' first year. It may lie in the future.
  - name: end_year
    field: endYear
    type: integer
    description: A series' last year. Null for other kinds, and for a series that still runs.
  - name: runtime_minutes
    field: runtimeMinutes
    type: integer
    description: The running time in minutes.
  - name: genres
    type: list
    description: Up to three genres.
