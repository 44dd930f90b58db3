description: What titles are called in the regions and languages that the config asks for. Empty when it asks for none.
grain: one row per title, name, region and language
key: [title_id, ordering]

columns:
  title_id:
    type: bigint
    description: The title, as in imdb.titles.id.
    notNull: true
  ordering:
    type: integer
    description: The place of the name among those of its title.
  name:
    type: text
    notNull: true
  region:
    type: text
  language:
    type: text
