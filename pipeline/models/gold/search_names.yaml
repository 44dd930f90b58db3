description: Every name that a title or a person can be found by, folded for comparison and ranked by fame.
grain: one row per title or person and name
internal: true
key: [rank]
# A ninth column would add eight bytes to the header of every row.
columns:
  rank: { type: integer, description: "The name's place by fame, from 1, without gaps." }
  year: { type: integer, description: "A title's year, or a person's year of birth." }
  id: { type: integer, description: "The key in imdb.titles or, without a kind, in imdb.people." }
  fame: { type: real, description: "Votes and degree, on one scale for titles and people." }
  kind: { type: text, description: The kind of title. Null for a person. }
  variant:
    { type: text, description: "Which other name of a title this is: original or local. Null for the primary name." }
  name: { type: text, description: The name as it is written. }
  key: { type: text, description: "The name in lower case, without accents or punctuation." }
indexes:
  - on: imdb.search_spelling(key), rank
    with: fillfactor = 100, deduplicate_items = off
  # A short prefix begins too many names to sort them all, so it is looked for among the best known first.
  # api/search/tiers.ts names the same ranks.
  - { on: imdb.search_spelling(key), where: rank <= 20000 }
  - { on: imdb.search_spelling(key), where: rank <= 300000 }
unitTests:
  - name: ranks titles and people together, and keeps each distinct name of a title once
    given:
      imdb.titles:
        - { id: 1, name: The Shore, original_name: La Côte, kind: movie, votes: 900, degree: 1 }
        - { id: 2, name: Salt & Iron, original_name: Salt & Iron, kind: movie, degree: 3 }
      imdb.local_titles:
        - { title_id: 1, name: Die Küste, region: DE }
        - { title_id: 1, name: Die Küste, region: AT }
        - { title_id: 1, name: La Côte, region: FR }
      imdb.people:
        - { id: 1, name: Renée Møller, votes: 900, degree: 1 }
    expect:
      - { kind: movie, id: 1, fame: 904, variant: null, key: the shore }
      - { kind: movie, id: 1, fame: 904, variant: original, key: la cote }
      - { kind: movie, id: 1, fame: 904, variant: local, key: die kuste }
      - { kind: null, id: 1, fame: 226, variant: null, key: renee moller }
      - { kind: movie, id: 2, fame: 12, variant: null, key: salt and iron }
