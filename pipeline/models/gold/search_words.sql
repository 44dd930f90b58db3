with uses as (
  select unnest(string_to_array(key, ' ')) as word, type, rank
  from imdb.search_names
),

words as (
  -- A word is cut to fit a btree.
  select left(word, 500) as word, type, min(rank) as best_rank, count(*)::integer as uses, array_agg(rank) as ranks
  from uses
  group by 1, 2
)

-- Only a common word's ranks need sorting. An ordered aggregate would sort them all, in twice the time.
select
  best_rank,
  uses,
  type,
  word,
  case
    when uses <= 250 then ranks
    else array(select rank from unnest(ranks) as rank order by rank limit 250)
  end as top_ranks,
  case when uses > 250 then array(select rank from unnest(ranks) as rank order by rank offset 250) end as other_ranks
from words
