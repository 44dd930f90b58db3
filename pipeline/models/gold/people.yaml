description: Everyone who has a name and at least one credit in scope.
grain: one row per person
key: [id]

columns:
  id:
    type: bigint
    description: IMDb's id without its letters; 206 is nm0000206.
  name:
    type: text
    notNull: true
  birth_year:
    type: integer
  death_year:
    type: integer
  known_for:
    type: text
    description: The name of the person's best-known title; the one with most votes, then with most credits.
    notNull: true
  votes:
    type: bigint
    description: The sum of the votes of the person's titles; 0 when none is rated.
    notNull: true
  degree:
    type: integer
    description: How many titles the person has a credit on.
    notNull: true
  known_for_id:
    type: bigint
    description: The person's best-known title, as in imdb.titles.id.
    notNull: true
  search_key:
    type: text
    description: The name in lower case, without accents or punctuation.

indexes:
  # The slowest comes first, so that the others are built beside it.
  - { on: name gin_trgm_ops, using: gin }
  - on: imdb.search_spelling(search_key), imdb.search_person_fame(votes, degree) desc
    with: fillfactor = 100, deduplicate_items = off
  - on: imdb.search_spelling(search_key)
    where: imdb.search_is_notable(imdb.search_person_fame(votes, degree))
  - { on: votes }

unitTests:
  - name: a person's titles count once each, and the best ranked is what they are known for
    given:
      bronze.bronze_name_basics:
        - { nconst: 10, primary_name: Sam Rowe }
        - { nconst: 11, primary_name: Ida Vale }
        - { nconst: 12, primary_name: Never Credited }
        - { nconst: 13, primary_name: null }
      silver.silver_ranked_titles:
        - { title_id: 1, name: Harbour, votes: 2000000000, rank: 2 }
        - { title_id: 2, name: Station, votes: 2100000000, rank: 1 }
        - { title_id: 3, name: Salt, rank: 3 }
      bronze.bronze_title_principals:
        - { tconst: 1, nconst: 10, category: actor }
        - { tconst: 1, nconst: 10, category: director }
        - { tconst: 2, nconst: 10 }
        - { tconst: 3, nconst: 11 }
        - { tconst: 3, nconst: 13 }
    expect:
      - { id: 10, known_for: Station, known_for_id: 2, votes: 4100000000, degree: 2 }
      - { id: 11, known_for: Salt, known_for_id: 3, votes: 0, degree: 1 }
