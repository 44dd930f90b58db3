description: >
  The credits that are left out of the catalogue because their person is not listed, or has no name.
  IMDb's files land hours apart, so a few thousand are routine.
grain: one row per row of title.principals that is left out
key: [title_id, ordering]

unitTests:
  - name: a person who is not listed or has no name is an orphan
    given:
      bronze.bronze_title_principals:
        - { tconst: 1, ordering: 1, nconst: 10 }
        - { tconst: 1, ordering: 2, nconst: 11 }
        - { tconst: 1, ordering: 3, nconst: 12 }
      bronze.bronze_name_basics:
        - { nconst: 10, primary_name: Sam Rowe }
        - { nconst: 11, primary_name: null }
    expect:
      - { person_id: 11 }
      - { person_id: 12 }
