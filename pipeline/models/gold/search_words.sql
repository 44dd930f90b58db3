with names as (
  select key, fame, 2 * id::bigint as number
  from imdb.search_titles

  union all
  select search_key, imdb.search_person_fame(votes, degree), 2 * id + 1
  from imdb.people
),

-- With the initials of a name beside it, a search can pass over most of a word's nodes without reading their names.
-- `offset 0` works them out once for a name, and not for each of its words.
nodes as (
  select
    key,
    (-least(fame, 262143)::bigint << 45) + number + (
      case
        when split_part(key, ' ', 4) <> '' then 8191
        else (1 << ascii(key) % 13)
          | (1 << ascii(split_part(key, ' ', 2)) % 13)
          | (1 << ascii(split_part(key, ' ', 3)) % 13)
      end::bigint << 32
    ) as node
  from names
  offset 0
),

-- Sorting groups these in less memory than hashing does, and leaves the words in order on disk.
uses as (
  select unnest(string_to_array(key, ' ')) as word, node
  from nodes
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
