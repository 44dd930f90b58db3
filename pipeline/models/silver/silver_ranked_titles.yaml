description: Each title, ranked by how well known it is.
grain: one row per title
key: [title_id]

columns:
  credit_rows:
    description: The title's rows in title.principals, repeats and orphans included.
  rank:
    description: The title's place by votes, then by credit rows, from 1.

unitTests:
  - name: titles rank by votes and then by credits, and one with neither is kept
    given:
      bronze.bronze_title_basics:
        - { tconst: 1, primary_title: Harbour }
        - { tconst: 2, primary_title: Salt }
        - { tconst: 3, primary_title: Station }
      bronze.bronze_title_ratings:
        - { tconst: 3, num_votes: 2000000000 }
      bronze.bronze_title_principals:
        - { tconst: 2, nconst: 10 }
        - { tconst: 2, nconst: 11 }
    expect:
      - { title_id: 3, credit_rows: 0, rank: 1 }
      - { title_id: 2, credit_rows: 2, rank: 2 }
      - { title_id: 1, credit_rows: 0, rank: 3 }
