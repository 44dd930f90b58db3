description: The Oscars that each title won.
grain: one row per title
extends: titles

columns:
  title_id: { type: bigint, description: The title. }
  oscar_wins: { type: bigint, label: Oscar wins, description: How many Oscars it won. }
  oscar_categories: { type: "text[]", label: Oscars for, description: The categories that it won. }
