with ranked_titles as (
  select id, name, votes, row_number() over (order by votes desc nulls last, degree desc, id) as rank
  from imdb.titles
  where degree > 0
),

careers as (
  select
    credits.person_id,
    count(*)::integer as degree,
    coalesce(sum(ranked_titles.votes), 0) as votes,
    min(ranked_titles.rank) as best_rank
  from imdb.credits
  join ranked_titles on ranked_titles.id = credits.title_id
  group by credits.person_id
)

select
  names.nconst as id,
  names.primary_name as name,
  names.birth_year,
  names.death_year,
  best_known.name as known_for,
  careers.votes,
  careers.degree
from careers
join bronze.bronze_name_basics as names on names.nconst = careers.person_id
join ranked_titles as best_known on best_known.rank = careers.best_rank
