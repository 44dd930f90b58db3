select 'credits' as mart, count(*) as credits from imdb.credits
union all
select 'titles', coalesce(sum(degree), 0) from imdb.titles
union all
select 'people', coalesce(sum(degree), 0) from imdb.people
