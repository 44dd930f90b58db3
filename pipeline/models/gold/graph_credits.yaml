description: The credits, packed for the API to load into its in-memory graph.
grain: one row per list of roles and billing, with characters or without
key: [roles, billing, has_characters]
internal: true
columns:
  roles:
    type: text[]
    description: The roles of every credit in the row.
  billing:
    type: integer
    description: The billing of every credit in the row.
  has_characters:
    type: boolean
    description: Whether these credits name a character. The API looks up only those that do.
  records:
    type: bytea
    notNull: true
    description: 8 bytes per credit, big-endian. The title's id and the person's id, as 32-bit integers.
