select
  episodes.parent_tconst::bigint as series_id,
  (row_number() over (
    partition by episodes.parent_tconst
    order by episodes.season_number, episodes.episode_number, basics.start_year, episodes.tconst
  ))::integer as place,
  episodes.tconst::bigint as id,
  episodes.season_number as season,
  episodes.episode_number as episode,
  basics.primary_title as name,
  basics.start_year as year,
  ratings.average_rating as rating,
  ratings.num_votes as votes
from bronze.bronze_title_episode as episodes
join bronze.bronze_episode_basics as basics on basics.tconst = episodes.tconst
left join bronze.bronze_episode_ratings as ratings on ratings.tconst = episodes.tconst
