description: >-
  Every word of a folded name, with the names that hold it. There are far fewer words than names,
  so a trigram index on them is built in a fraction of the time.
grain: one row per word and type
internal: true
key: [word, type]
columns:
  best_rank: { type: integer, description: The rank of the best-known name that holds the word. }
  uses: { type: integer, description: How often the word occurs in names. }
  type: { type: text, description: Whether these are names of titles or of people. }
  word: { type: text, description: The folded word. One of over 2000 bytes is left out. }
  top_ranks:
    type: integer[]
    description: The ranks of the 250 best-known names that hold the word, in order where there are over 20.
  other_ranks:
    type: integer[]
    description: The ranks of the rest, or null. They are kept apart because only substring search reads so far.
indexes:
  - { on: word gin_trgm_ops, using: gin }
  # The words of well-known names, to finish a word and to correct one. api/search/tiers.ts names the same rank.
  - { on: word, where: best_rank <= 20000 }
  - { on: word gin_trgm_ops, using: gin, where: best_rank <= 20000 }
unitTests:
  - name: lists the names that hold each word, titles and people apart
    given:
      imdb.search_names:
        - { rank: 1, kind: movie, key: iron bay }
        - { rank: 2, key: bay }
        - { rank: 3, kind: movie, key: salt }
    expect:
      - { word: iron, type: title, best_rank: 1, top_ranks: [1] }
      - { word: bay, type: title, best_rank: 1, top_ranks: [1] }
      - { word: bay, type: person, best_rank: 2, top_ranks: [2] }
      - { word: salt, type: title, best_rank: 3, top_ranks: [3] }
