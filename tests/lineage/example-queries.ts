import { loadModule } from 'libpg-query';
import { parseQuery } from '../../pipeline/compile/parse-query.ts';
import { traceQuery } from '../../pipeline/lineage/sql/trace-query.ts';

await loadModule();

export const TABLES = {
  's.films': { id: 'integer', name: 'text', year: 'integer', genres: 'text[]', extra: 'jsonb' },
  's.votes': { id: 'integer', score: 'integer', voter: 'text' },
};

export const trace = (sql) =>
  traceQuery(parseQuery(sql), (relation) => TABLES[relation] && Object.keys(TABLES[relation]));

/** What it shows, its SQL, and its lineage: each column's values, then what shapes that column or all `rows`. */
// biome-ignore format: one example a line
export const EXAMPLES = [
  ['aliases and operators', 'select name as n, year + id as sum, 1 as one from s.films', 'n: films.name; sum: films.id films.year; one:'],
  ['names in full and in quotes', 'select s.films.id, FILMS."name" as "A b" from s.films', 'id: films.id; A b: films.name'],
  ['*', 'select * from s.votes', 'id: votes.id; score: votes.score; voter: votes.voter'],
  ['TABLE', 'table s.votes', 'id: votes.id; score: votes.score; voter: votes.voter'],
  ['a star on renamed columns', 'select v.* from s.votes as v (a, b)', 'a: votes.id; b: votes.score; voter: votes.voter'],
  ['WHERE and ON', 'select name from s.films f join s.votes v on f.id = v.id where score > 1', 'name: films.name; rows: key films.id votes.id filter votes.score'],
  ['USING', 'select id from s.films left join s.votes using (id)', 'id: films.id; rows: key films.id votes.id'],
  ['USING in a right join', 'select id from s.films right join s.votes using (id)', 'id: votes.id; rows: key films.id votes.id'],
  ['USING in a full join', 'select id, films.id as own from s.films full join s.votes using (id)', 'id: films.id votes.id; own: films.id; rows: key films.id votes.id'],
  ['the order of * after NATURAL', 'select * from (select name, id from s.films) f natural join s.votes', 'id: films.id; name: films.name; score: votes.score; voter: votes.voter; rows: key films.id votes.id'],
  ['the alias of USING', 'select u.id from s.films join s.votes using (id) as u', 'id: films.id; rows: key films.id votes.id'],
  ['the alias of a join', 'select j.score from (s.films join s.votes using (id)) as j', 'score: votes.score; rows: key films.id votes.id'],
  ['chained CTEs', 'with a (x) as (select year from s.films where id > 1), b as (select x + 1 as y from a) select y from b', 'y: films.year; rows: filter films.id'],
  ['a CTE that hides another', 'with a as (select name as x from s.films) select (with a as (select max(voter) as x from s.votes) select x from a) as inner_x, x from a', 'inner_x: votes.voter; x: films.name'],
  ['a CTE that nothing reads', 'with idle as (select score from s.votes where id > 1) select name from s.films', 'name: films.name'],
  ['a column that is dropped on the way', 'select name from (select * from s.films) f', 'name: films.name'],
  ['recursion that moves values between columns', 'with recursive r (a, b, c, n) as (select id, year, 0, 1 from s.films union all select 0, a, b, n + 1 from r where n < 4) select c from r', 'c: films.id films.year'],
  ['a CTE read before it is defined', 'with recursive a as (select x from b), b as (select year as x from s.films) select x from a', 'x: films.year'],
  ['SEARCH and CYCLE', 'with recursive r (a) as (select id from s.films union all select a from r) search depth first by a set place cycle a set looped using path select looped from r', 'looped: films.id'],
  ['a correlated subquery', 'select (select max(score) from s.votes v where v.id = year) as best from s.films', 'best: votes.score filter films.year votes.id'],
  ['the nearest of two namesakes', 'select (select max(id) from s.votes) as top from s.films', 'top: votes.id'],
  ['EXISTS', 'select name from s.films f where not exists (select voter from s.votes where id = f.id)', 'name: films.name; rows: filter films.id votes.id'],
  ['IN', 'select year in (select score from s.votes) as hit from s.films', 'hit: films.year votes.score'],
  ['ARRAY of a query', 'select array(select voter from s.votes order by score, voter)', 'array: votes.voter key votes.score votes.voter'],
  ['LATERAL', 'select top from s.films f left join lateral (select score + f.year as top from s.votes order by score limit 1) t on true', 'top: films.year votes.score; rows: key votes.score'],
  ['a subquery that cannot see its neighbour', 'select (select max(y) from s.votes, (select id as y) t) as y from s.films', 'y: films.id'],
  ['unnest in FROM', 'select name, genre, place from s.films, unnest(genres) with ordinality as g (genre, place)', 'name: films.name; genre: films.genres; place: films.genres; rows: key films.genres'],
  ['unnest of two arrays', 'select b from s.films, unnest(genres, array[year]) as u (a, b)', 'b: films.year; rows: key films.genres films.year'],
  ['unnest in the select list', 'select name from (select name, unnest(genres) from s.films) f', 'name: films.name; rows: key films.genres'],
  ['a function named by its alias', 'select n, low.* from s.films, now(), generate_series(1, id) n, lower(name) low', 'n: films.id; low: films.name; rows: key films.id films.name'],
  ["a function's own columns", 'select e.* from s.films, jsonb_each_text(extra) e', 'key: films.extra; value: films.extra; rows: key films.extra'],
  ['column definitions', 'select r.* from s.films, jsonb_to_record(extra) as r (a text)', 'a: films.extra; rows: key films.extra'],
  ['ROWS FROM', 'select r.* from s.films, rows from (unnest(genres), generate_series(1, id)) r', 'unnest: films.genres; generate_series: films.id; rows: key films.genres films.id'],
  ['XMLTABLE', "select x.* from s.films, xmltable('/a' passing xmlelement(name a, name) columns t text path '.') x", 't: films.name; rows: key films.name'],
  ['VALUES', 'select v.* from s.films, lateral (values (id, 1), (year, 2)) v (x)', 'x: films.id films.year; column2:'],
  ['UNION ALL', 'select name, id from s.films where year > 1 union all select voter, score from s.votes', 'name: films.name votes.voter; id: films.id votes.score; rows: filter films.year'],
  ['UNION', 'select name from (select name, id from s.films union select voter, score from s.votes order by id) u', 'name: films.name votes.voter; rows: key films.id films.name votes.score votes.voter'],
  ['INTERSECT', 'select id from s.films intersect all select score from s.votes', 'id: films.id votes.score; rows: key films.id votes.score'],
  ['EXCEPT', 'select id from s.films except select score from s.votes', 'id: films.id; rows: key films.id filter votes.score'],
  ['GROUP BY and HAVING', 'select count(*), sum(score) from s.votes group by voter having min(id) > 0', 'count:; sum: votes.score; rows: key votes.voter filter votes.id'],
  ['GROUP BY a place or an alias', 'select year / 2 as half, lower(name) from s.films group by half, 2', 'half: films.year; lower: films.name; rows: key films.name films.year'],
  ['GROUP BY prefers an input column', 'select max(id) as year from s.films group by year', 'year: films.id; rows: key films.year'],
  ['ORDER BY prefers a selected column', 'select id as year from s.films order by year limit 2', 'year: films.id; rows: key films.id'],
  ['grouping sets', 'select year as y, grouping(name) from s.films group by rollup ((y, name)), cube (id)', 'y: films.year; grouping: films.name; rows: key films.id films.name films.year'],
  ['DISTINCT', 'select name from (select distinct name, year from s.films) d', 'name: films.name; rows: key films.name films.year'],
  ['DISTINCT ON', 'select distinct on (id) voter from s.votes order by id, score desc, voter', 'voter: votes.voter; rows: key votes.id votes.score votes.voter'],
  ["an aggregate's order and filter", 'select array_agg(name order by id, name) filter (where year > 1) as names from s.films', 'names: films.name key films.id films.name filter films.year'],
  ['WITHIN GROUP', 'select percentile_cont(0.5) within group (order by score) as median from s.votes', 'median: votes.score'],
  ['a window', 'select sum(score) over (partition by voter order by id) from s.votes', 'sum: votes.score key votes.id votes.voter'],
  ['a rank over named windows', 'select rank() over w, count(*) over (p) from s.votes window p as (partition by voter), w as (p order by score)', 'rank: votes.score key votes.voter; count: key votes.voter'],
  ['a filter on a rank', 'select id from (select id, rank() over (partition by voter order by score) from s.votes) r where rank = 1', 'id: votes.id; rows: key votes.voter filter votes.score'],
  ['CASE', "select case when year > 1 then name else 'none' end from s.films", 'case: films.name films.year'],
  ['subscripts', "select genres[id:year], extra ->> 'a' as a from s.films", 'genres: films.genres films.id films.year; a: films.extra'],
  ['a whole row', 'select to_jsonb(v) from s.votes v where (id, score, voter) is not null', 'to_jsonb: votes.id votes.score votes.voter; rows: filter votes.id votes.score votes.voter'],
  ['a field of a row', 'select (r).voter from (select v as r from (select * from s.votes) v) w', 'voter: votes.voter'],
  ['TABLESAMPLE and LIMIT', 'select name from s.films tablesample system (100) limit (select max(score) from s.votes)', 'name: films.name; rows: filter votes.score'],
  ['the names that PostgreSQL makes up', `select year::text, 1::int, coalesce(id, 0), nullif(id, 0), least(id, 0), current_date, trim(name), name collate "C", exists (select), -id, (select 1 as z), case when true then 0 else abs(id) end from s.films`, 'year: films.year; int4:; coalesce: films.id; nullif: films.id; least: films.id; current_date:; btrim: films.name; name: films.name; exists:; ?column?: films.id; z:; abs: films.id'],
];
