import { expect, test } from 'vitest';
import { EXAMPLES, trace } from '../../../tests/lineage/example-queries.ts';

function summarise(sql) {
  const { columns, shape } = trace(sql);
  const list = (set, ...label) => (set.size > 0 ? [...label, ...[...set].map((id) => id.slice(2)).sort()] : []);
  const line = (name, { values, keys, filters }) =>
    [`${name}:`, ...list(values), ...list(keys, 'key'), ...list(filters, 'filter')].join(' ');
  const lines = [...columns.map((column) => line(column.name, column)), line('rows', shape)];
  return lines.filter((text) => text !== 'rows:').join('; ');
}

test.each(EXAMPLES)('follows %s', (_, sql, expected) => {
  expect(summarise(sql)).toBe(expected);
});

test.each([
  [
    "select j.* from s.films, json_table(extra, '$[*]' columns (a text, nested '$.b' columns (b int))) j",
    'a: films.extra; b: films.extra; rows: key films.extra',
  ],
  [
    'select json_arrayagg(name order by id) filter (where year > 1) from s.films',
    'json_arrayagg: films.name key films.id filter films.year',
  ],
  [
    "select json_value(extra, '$.a'), json_array(select voter from s.votes) from s.films",
    'json_value: films.extra; json_array: votes.voter',
  ],
  ['select name from (select name from s.films)', 'name: films.name'],
])('follows the SQL of later PostgreSQL versions: %s', (sql, expected) => {
  expect(summarise(sql)).toBe(expected);
});

test('a column is a copy only while nothing changes it', () => {
  const { columns } = trace(`
    with f as (select id as a, name as b, year + 0 as c, year::text as d from s.films)
    select a, b, c, d from f union all select id, voter, 0, '' from s.films join s.votes using (id)`);
  expect(columns.map(({ copyOf }) => copyOf)).toEqual(['s.films.id', undefined, undefined, undefined]);
});

test.each([
  ['select\n  nmae from s.films', /no column nmae among id, name, .* \(line 2, column 3\)/],
  ["select 'été 川', nope from s.films", /no column nope .*\(line 1, column 17\)/],
  ['select id from s.films, s.votes', /id is ambiguous.*\(line 1, column 8\)/],
  ['select films.id from s.films f', /no table here is called films \(line 1, column 8\)/],
  ['select x from s.films f, (select f.id as x) t', /no table here is called f \(line 1, column 34\)/],
  ['select 1 from s.films join s.votes using (name)', /right side .* no column name \(line 1, column 28\)/],
  ['select * from mystery()', /where mystery\(\) gets its rows.*\(line 1, column 15\)/],
  ['select m.* from s.films, mystery(id) m', /columns of mystery\(\).*\(line 1, column 8\)/],
  ['select (mystery(id)).* from s.films', /columns of this value.*\(line 1, column 8\)/],
  ['select (mystery(id)).a from s.films', /field a holds.*\(line 1, column 9\)/],
  ["select query_to_xml('table s.films', true, true, '')", /hides what it reads.*\(line 1, column 8\)/],
  ['select id from s.films union select id, score from s.votes', /1 columns and the other 2 \(line 1, column 37\)/],
  ['select id from s.films order by 2', /no column number 2 \(line 1, column 33\)/],
  ['select rank() over w from s.films', /no window w \(line 1, column 20\)/],
  ['select * from s.films cross join s.votes', /two columns called id.*\(line 1, column 8\)/],
  ['with recursive r as (select * from r) select 1', /r reads itself.*\(line 1, column 16\)/],
  ['with idle as (select nope from s.films) select 1', /no column nope.*\(line 1, column 22\)/],
  ['select $1', /parameter.*\(line 1, column 8\)/],
])('refuses to guess at %j', (sql, message) => {
  expect(() => trace(sql)).toThrow(message);
});
