with uses as (
  select unnest(string_to_array(key, ' ')) as word, type, rank
  from imdb.search_names
),

words as (
  select
    left(word, 500) as word, -- to fit a btree
    type,
    min(rank) as best_rank,
    count(*)::integer as uses,
    array_agg(rank) as ranks
  from uses
  group by 1, 2
),

-- A short list is always read whole, so it needs no order. An ordered aggregate would take twice as long.
sorted as (
  select
    word, type, best_rank, uses,
    case when uses <= 20 then ranks else array(select rank from unnest(ranks) as rank order by rank) end as ranks
  from words
  offset 0 -- sorts once for both slices
)

select best_rank, uses, type, word, ranks[:250] as top_ranks, case when uses > 250 then ranks[251:] end as other_ranks
from sorted
