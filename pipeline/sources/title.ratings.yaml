description: The rating of each title that has at least five votes.
format: imdb
key: [tconst]
floor: 566667
columns:
  - name: tconst
    type: title_id
    scope: titles
    description: The title's IMDb id as a number.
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
    description: How many IMDb users rated the title.
