-- Both sides are sorted by person, because hashing four million people takes twice as long as merging them.
with credits as (
  select distinct on (principals.nconst, titles.rank) principals.nconst, titles.rank, titles.votes
  from bronze.bronze_title_principals as principals
  join silver.silver_ranked_titles as titles on titles.title_id = principals.tconst
  order by principals.nconst, titles.rank
),

careers as (
  select nconst, count(*)::integer as degree, coalesce(sum(votes), 0) as votes, min(rank) as best_rank
  from credits
  group by nconst
),

names as (
  select nconst, primary_name, birth_year, death_year
  from bronze.bronze_name_basics
  where primary_name is not null
  order by nconst
)

select
  names.nconst::bigint as id,
  names.primary_name as name,
  names.birth_year,
  names.death_year,
  best_known.name as known_for,
  careers.votes,
  careers.degree,
  best_known.title_id::bigint as known_for_id,
  imdb.search_key(names.primary_name) collate "C" as search_key
from names
join careers on careers.nconst = names.nconst
left join silver.silver_ranked_titles as best_known on best_known.rank = careers.best_rank
