description: Every film and series in scope, with or without credits.
grain: one row per title
key: [id]

columns:
  id:
    type: bigint
    description: IMDb's id without its letters; 133093 is tt0133093.
  name:
    type: text
    notNull: true
  original_name:
    type: text
    description: The name in the original language. The same as name when IMDb gives none.
    notNull: true
  kind:
    type: text
    notNull: true
  year:
    type: integer
  end_year:
    type: integer
  runtime_minutes:
    type: integer
  genres:
    type: text[]
    description: Up to three genres. Empty when IMDb gives none.
    notNull: true
  rating:
    type: numeric
    description: IMDb's weighted average of its users' ratings, out of 10. Null when unrated.
  votes:
    type: integer
    description: How many users have rated the title. Null when unrated.
  degree:
    type: integer
    description: How many people have a credit on the title.
    notNull: true

indexes:
  - { on: name gin_trgm_ops, using: gin }
  # `order by votes desc` would put the unrated first, so people either sort them last or leave them out.
  - { on: votes desc nulls last }
  - { on: votes, where: votes is not null }

tests:
  - name: a rating is out of ten
    check: rating between 0 and 10
  - name: a title has both a rating and votes, or neither
    check: (rating is null) = (votes is null)

unitTests:
  - name: a title's degree counts each person once, and no orphan; a title with neither credits nor rating is kept
    given:
      bronze.bronze_title_basics:
        - { tconst: 1, primary_title: Station, original_title: Bahnhof, genres: [Drama] }
        - { tconst: 2, primary_title: Salt }
      bronze.bronze_title_ratings:
        - { tconst: 1, average_rating: 8.1, num_votes: 2000000000 }
      silver.silver_ranked_titles:
        - { title_id: 1, credit_rows: 7 }
        - { title_id: 2, credit_rows: 0 }
      silver.silver_merged_credits:
        - { title_id: 1, person_id: 10, credit_rows: 3 }
        - { title_id: 1, person_id: 99, credit_rows: 2 }
      silver.silver_orphan_credits:
        - { title_id: 1, ordering: 6, person_id: 99 }
        - { title_id: 1, ordering: 7, person_id: 99 }
    expect:
      - { id: 1, original_name: Bahnhof, genres: [Drama], rating: 8.1, degree: 3 }
      - { id: 2, original_name: Salt, genres: [], rating: null, degree: 0 }
