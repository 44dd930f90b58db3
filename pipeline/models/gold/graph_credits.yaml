description: The credits, packed for the API to load into its in-memory graph.
grain: one row per range of titles, list of roles and billing, with characters or without
key: [title_range, roles, billing, has_characters]
internal: true
columns:
  title_range:
    type: integer
    description: Which 2^20 ids the titles are among. Loading one range at a time keeps the work in the processor's cache.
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
