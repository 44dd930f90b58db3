description: The characters of the best-known titles, which every server holds in memory.
grain: one row per well-known title, person and character
internal: true
key: [rank]
columns:
  rank: { type: integer, description: "The character's place by the title's fame and then by billing, from 1." }
  title_rank: { type: integer, description: "The title, as in imdb.search_well_known.rank." }
  person_id: { type: integer, description: "Who played the character, as in imdb.people.id." }
  billing: { type: integer, description: That person's place in the title's credits. }
  name: { type: text, description: The character's name as it is written. }
  key: { type: text, description: "The name in lower case, without accents or punctuation." }
unitTests:
  - name: lists each character of a well-known title once, however many names the title has
    given:
      imdb.search_well_known:
        - { rank: 1, id: 7, place: 0, kind: movie }
        - { rank: 2, id: 7, place: 1, kind: movie }
        - { rank: 3, id: 8, place: 0 }
      imdb.credits:
        - { title_id: 7, person_id: 10, billing: 1, characters: [Zoë, The Twin] }
        - { title_id: 8, person_id: 10, billing: 1, characters: [Ida] }
    expect:
      - { title_rank: 1, person_id: 10, key: zoe }
      - { title_rank: 1, person_id: 10, key: the twin }
