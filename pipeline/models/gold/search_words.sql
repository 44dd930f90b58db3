with uses as (
  -- Sorting groups these faster than hashing does, and leaves the words in order on disk.
  select unnest(string_to_array(key, ' ')) as word, kind is not null as in_title, rank
  from imdb.search_names
  order by word, in_title
),

words as (
  select word, in_title, min(rank) as best_rank, count(*)::integer as uses, array_agg(rank) as ranks
  from uses
  group by word, in_title
),

-- A short list is always read whole, so it needs no order. An ordered aggregate would take twice as long.
sorted as (
  select
    word, in_title, best_rank, uses,
    case when uses <= 20 then ranks else array(select unnest(ranks) order by 1) end as ranks
  from words
  where octet_length(word) <= 2000 -- to fit a btree
  offset 0 -- sorts once for both slices
)

select
  best_rank,
  uses,
  case when in_title then 'title' else 'person' end as type,
  word,
  ranks[:250] as top_ranks,
  case when uses > 250 then ranks[251:] end as other_ranks
from sorted
