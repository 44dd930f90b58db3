description: Each Oscar, and the film that won it.
grain: one row per year, category and title
key: [year, category, title_id]
serve: true

columns:
  year: { type: integer, description: The year of the ceremony. }
  category: { type: text, description: What the Oscar was for. }
  title_id: { type: bigint, description: The film that won. }
  film: { type: text, description: The film's name. }
