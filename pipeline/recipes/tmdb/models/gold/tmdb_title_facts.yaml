description: Posters, overviews and original languages, from TMDB.
grain: one row per title
extends: titles
# TMDB's terms require this notice and its logo, and allow its data to be kept for six months.
attribution: >-
  This product uses TMDB and the TMDB APIs but is not endorsed, certified, or otherwise approved by TMDB.
logo: tmdb.svg
expires: expires_at

columns:
  title_id: { type: bigint, description: The title. }
  poster: { type: text, show: image, description: The title's poster. }
  overview: { type: text, description: The story in a few sentences. }
  original_language: { type: text, description: The language that it was made in. }
  expires_at: { type: timestamptz, description: When TMDB's answer may no longer be kept. }
