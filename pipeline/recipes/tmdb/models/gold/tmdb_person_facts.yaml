description: Portraits, from TMDB.
grain: one row per person
extends: people
# TMDB's terms require this notice and its logo, and allow its data to be kept for six months.
attribution: >-
  This product uses TMDB and the TMDB APIs but is not endorsed, certified, or otherwise approved by TMDB.
logo: tmdb.svg
expires: expires_at

columns:
  person_id: { type: bigint, description: The person. }
  portrait: { type: text, show: image, description: A picture of the person. }
  expires_at: { type: timestamptz, description: When TMDB's answer may no longer be kept. }
