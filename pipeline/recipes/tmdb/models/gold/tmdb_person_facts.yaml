description: Portraits, from TMDB.
grain: one row per person
extends: people
# TMDB's terms require this notice.
attribution: >-
  This product uses TMDB and the TMDB APIs but is not endorsed, certified, or otherwise approved by TMDB.

columns:
  person_id: { type: bigint, description: The person. }
  portrait: { type: text, show: image, description: A picture of the person. }
