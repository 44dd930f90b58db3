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

tests:
  # Each credit adds one to its person's degree, so equal totals prove it without a join.
  - name: every credit has its person
    query: |
      select *
      from (select count(*) as credits from imdb.credits) as edges,
        (select coalesce(sum(degree), 0) as credits_with_person from imdb.people) as ends
      where credits <> credits_with_person

unitTests:
  - name: a person is known for the title with most votes, or else most credits
    given:
      bronze.bronze_name_basics:
        - { nconst: 10, primary_name: Sam Rowe }
        - { nconst: 11, primary_name: Ida Vale }
        - { nconst: 12, primary_name: Never Credited }
      imdb.titles:
        - { id: 1, name: Harbour, votes: 2000000000, degree: 1 }
        - { id: 2, name: Station, votes: 2100000000, degree: 1 }
        - { id: 3, name: Salt, degree: 1 }
        - { id: 4, name: Iron, degree: 2 }
      imdb.credits:
        - { title_id: 1, person_id: 10 }
        - { title_id: 2, person_id: 10 }
        - { title_id: 4, person_id: 10 }
        - { title_id: 3, person_id: 11 }
        - { title_id: 4, person_id: 11 }
    expect:
      - { id: 10, known_for: Station, votes: 4100000000, degree: 3 }
      - { id: 11, known_for: Iron, votes: 0, degree: 2 }
