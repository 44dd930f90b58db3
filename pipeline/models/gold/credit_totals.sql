-- The packed credits are counted by their length, which spares a pass over the rows.
select 'credits' as mart, coalesce(sum(octet_length(records) / 8), 0) as credits from imdb.graph_credits
union all
select 'titles', coalesce(sum(degree), 0) from imdb.titles
union all
select 'people', coalesce(sum(degree), 0) from imdb.people
