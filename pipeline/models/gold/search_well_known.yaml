description: The best-known names of titles and people, which every server holds in memory.
grain: one row per well-known title or person and name
internal: true
key: [rank]
columns:
  rank: { type: integer, description: "The name's place by fame, from 1." }
  id: { type: integer, description: "The key in imdb.titles or, without a kind, in imdb.people." }
  place: { type: integer, description: "As in imdb.search_titles, and 0 for a person." }
  year: { type: integer, description: "A title's year, or a person's year of birth." }
  fame: { type: integer, description: "Votes and degree, on one scale for titles and people." }
  kind: { type: text, description: The kind of title. Null for a person. }
  name: { type: text, description: The name as it is written. }
  key: { type: text, description: "The name in lower case, without accents or punctuation." }
  subtitle_key: { type: text, description: The end of the key that follows the last colon or dash. Null without one. }
unitTests:
  - name: ranks titles and people together
    given:
      imdb.search_titles:
        - { id: 1, place: 0, fame: 904, kind: movie, name: "Shore: The Tide" }
        - { id: 1, place: 3, fame: 904, kind: movie, name: Die Küste }
        - { id: 2, place: 0, fame: 12, kind: movie, name: Salt }
      imdb.people:
        - { id: 1, name: Renée Møller, votes: 900, degree: 1 }
    expect:
      - { rank: 1, kind: movie, id: 1, fame: 904, subtitle_key: the tide }
      - { rank: 2, kind: movie, id: 1, fame: 904, subtitle_key: null }
      - { rank: 3, kind: null, id: 1, fame: 226, subtitle_key: null }
      - { rank: 4, kind: movie, id: 2, fame: 12, subtitle_key: null }
