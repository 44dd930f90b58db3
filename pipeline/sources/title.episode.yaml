description: Which series each episode belongs to, and its numbers. Empty unless the config asks for episodes.
format: imdb
setting: episodes
key: [tconst]
floor: 3000000
columns:
  - name: tconst
    type: title_id
    yields: episodes
    description: The episode's IMDb id as a number.
  - name: parent_tconst
    field: parentTconst
    type: title_id
    required: true
    scope: titles
    description: The IMDb id of the episode's series, as a number.
  - name: season_number
    field: seasonNumber
    type: integer
    description: The season that the episode is in.
  - name: episode_number
    field: episodeNumber
    type: integer
    description: The episode's place in its season.
