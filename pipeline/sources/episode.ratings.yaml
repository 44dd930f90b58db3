description: The rows of title.ratings that are episodes of a series in scope. Empty unless the config asks for episodes.
format: imdb
setting: episodes
fileOf: title.ratings
key: [tconst]
columns:
  - name: tconst
    type: title_id
    scope: episodes
    description: The episode's IMDb id as a number.
  - name: average_rating
    field: averageRating
    type: decimal
    required: true
    min: 0
    max: 10
    description: The weighted average of IMDb users' ratings, out of 10.
  - name: num_votes
    field: numVotes
    type: integer
    required: true
    min: 0
    description: How many IMDb users rated the episode.
