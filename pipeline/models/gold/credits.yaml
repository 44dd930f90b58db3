description: Who worked on which title. These are the edges of the graph.
grain: one row per title and person
key: [title_id, person_id]

columns:
  title_id:
    type: bigint
    description: The title, as in imdb.titles.id.
  person_id:
    type: bigint
    description: The person, as in imdb.people.id.
  roles:
    type: text[]
    description: What the person did on the title, such as actor or director, each once and in billing order.
    notNull: true
  characters:
    type: text[]
    description: The characters that the person played, each once and in billing order. Empty when none is known.
    notNull: true
  billing:
    type: integer
    description: The person's first place in the title's credits; 1 is top billing.
    notNull: true

indexes:
  - { on: person_id }

unitTests:
  - name: a merged credit stands in for its rows
    given:
      bronze.bronze_title_principals:
        - { tconst: 1, ordering: 1, nconst: 11, category: actor }
        - { tconst: 1, ordering: 2, nconst: 10, category: actress }
        - { tconst: 1, ordering: 3, nconst: 10, category: director }
        - { tconst: 2, ordering: 4, nconst: 10, category: actress, characters: [Ida] }
      silver.silver_merged_credits:
        - { title_id: 1, person_id: 10, roles: [actress, director], billing: 2 }
    expect:
      - { title_id: 1, person_id: 11, roles: [actor], characters: [], billing: 1 }
      - { title_id: 1, person_id: 10, roles: [actress, director], characters: [], billing: 2 }
      - { title_id: 2, person_id: 10, roles: [actress], characters: [Ida], billing: 4 }

  - name: orphans are left out
    given:
      bronze.bronze_title_principals:
        - { tconst: 1, ordering: 1, nconst: 10, category: actor }
        - { tconst: 1, ordering: 2, nconst: 11, category: actor }
      silver.silver_orphan_credits:
        - { title_id: 1, ordering: 2, person_id: 11 }
    expect:
      - { title_id: 1, person_id: 10 }
