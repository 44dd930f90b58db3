with names as (
  select key, (-fame::bigint << 32) + 2 * id as node
  from imdb.search_titles

  union all
  select search_key, (-imdb.search_person_fame(votes, degree)::bigint << 32) + 2 * id + 1
  from imdb.people
),

-- Sorting groups these in less memory than hashing does, and leaves the words in order on disk.
uses as (
  select unnest(string_to_array(key, ' ')) as word, node
  from names
  order by word
),

words as (
  select word, min(node) as best, array_agg(node) as nodes
  from uses
  group by word
)

-- Most lists are short, and need no order. An ordered aggregate would take twice as long.
select
  best,
  word,
  case when cardinality(nodes) <= 20 then nodes else array(select unnest(nodes) order by 1 limit 250) end as nodes
from words
where octet_length(word) <= 2000 -- to fit a btree
