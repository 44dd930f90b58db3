description: The titles, packed for the API to load into its in-memory graph.
grain: one row per kind and list of genres
key: [kind, genres]
internal: true
columns:
  kind:
    type: text
    description: The kind of every title in the row.
  genres:
    type: text[]
    description: The genres of every title in the row.
  records:
    type: bytea
    notNull: true
    description: >-
      24 bytes per title, big-endian: id, degree and votes as 32-bit integers, then year, rating and runtime as 32-bit
      floats, with minus infinity for null.
