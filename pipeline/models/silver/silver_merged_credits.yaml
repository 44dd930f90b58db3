description: The few credits that IMDb spreads over several rows, one per character or job, each merged into one.
grain: one row per title and person with more than one row in title.principals
key: [title_id, person_id]

unitTests:
  - name: roles and characters are listed once each, in billing order
    given:
      bronze.bronze_title_principals:
        - { tconst: 1, ordering: 7, nconst: 10, category: director }
        - { tconst: 1, ordering: 3, nconst: 10, category: actress, characters: [The Twin, Narrator] }
        - { tconst: 1, ordering: 2, nconst: 10, category: actress, characters: [Red, Narrator] }
        - { tconst: 1, ordering: 1, nconst: 11, category: actor }
        - { tconst: 2, ordering: 1, nconst: 11, category: director }
        - { tconst: 2, ordering: 2, nconst: 11, category: actor }
    expect:
      - { title_id: 1, person_id: 10, roles: [actress, director], characters: [Red, Narrator, The Twin], billing: 2 }
      - { title_id: 2, person_id: 11, roles: [director, actor], characters: null, billing: 1 }
