description: Every name that a title can be found by, folded for comparison. A person's is in imdb.people.
grain: one row per title and name
internal: true
key: [id, place]
columns:
  id: { type: integer, description: "The title, as in imdb.titles.id." }
  place: { type: integer, description: "0 for the primary name, 1 for the original one, and more for a local title." }
  year: { type: integer, description: The title's year. }
  fame: { type: integer, description: "Votes and degree, on one scale for titles and people." }
  kind: { type: text, description: The kind of title. }
  name: { type: text, description: The name as it is written. }
  key: { type: text, description: "The name in lower case, without accents or punctuation." }
indexes:
  - on: imdb.search_spelling(key), fame desc
    with: fillfactor = 100, deduplicate_items = off
  - { on: imdb.search_spelling(key), where: imdb.search_is_notable(fame) }
  # Primary names have their trigrams in imdb.titles.
  - { on: name gin_trgm_ops, using: gin, where: place > 0 }
unitTests:
  - name: keeps each distinct name of a title once
    given:
      imdb.titles:
        - { id: 1, name: The Shore, original_name: La Côte, votes: 900, degree: 1 }
        - { id: 2, name: Salt & Iron, original_name: Salt & Iron, degree: 3 }
      imdb.local_titles:
        - { title_id: 1, ordering: 1, name: Die Küste, region: DE }
        - { title_id: 1, ordering: 2, name: Die Küste, region: AT }
        - { title_id: 1, ordering: 3, name: La Côte, region: FR }
    expect:
      - { id: 1, place: 0, fame: 904, key: the shore }
      - { id: 1, place: 1, fame: 904, key: la cote }
      - { id: 1, place: 3, fame: 904, key: die kuste }
      - { id: 2, place: 0, fame: 12, key: salt and iron }
