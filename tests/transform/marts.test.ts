import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { withClient } from '../../db/connections.ts';
import { readPublishedBuild } from '../../db/published-build.ts';
import { AWKWARD, sharedCatalogue } from '../support/workspace.ts';

let database;
const read = (sql) => database.query(sql, [], 'bi');
const namesOf = async (...ids) =>
  (await read(`select name from imdb.titles where id in (${ids}) order by id`)).map(({ name }) => name);

beforeAll(async () => {
  ({ database } = await sharedCatalogue('awkward'));
});

test('the awkward snapshot gives 25 titles, 6 people and 10 credits, and the build says so', async () => {
  const counts = { titles: 25, people: 6, credits: 10 };
  const count = (mart) => `(select count(*) from imdb.${mart}) as ${mart}`;
  expect(await read(`select ${Object.keys(counts).map(count)}`)).toEqual([counts]);
  expect(await withClient(database.urls.api, readPublishedBuild)).toMatchObject({ counts, source: 'folder' });
});

test('quotes, backslashes, markup and the word null stay text', async () => {
  expect(await namesOf(9100001, 9100002, 9100003, 9100004)).toEqual([
    '"Hold On" Teacher',
    '"Never Closed',
    'Plain Film',
    'Turn Left\\',
  ]);
  expect(await namesOf(9100019, 9100020, 9100021)).toEqual(['=1+1', '<b>Bold</b>', 'null']);
});

test('a title without genres has an empty list', async () => {
  expect(await read('select genres from imdb.titles where id = 9100003')).toEqual([{ genres: [] }]);
});

test('short, long and repeated ids give one title each', async () => {
  const ids = await read('select id from imdb.titles where id not between 9100000 and 9199999 order by id');
  expect(ids).toEqual([{ id: 42 }, { id: 1234567 }, { id: 12345670 }]);
});

test('extreme years, runtimes and names are stored whole', async () => {
  expect(await read('select year, runtime_minutes from imdb.titles where id = 9100005')).toEqual([
    { year: 2115, runtime_minutes: 3_692_080 },
  ]);
  const file = await readFile(join(AWKWARD, 'title.basics.tsv'), 'utf8');
  expect(await namesOf(9100006)).toEqual([/^tt9100006\t\w+\t([^\t]{3999,})/m.exec(file)[1]]);
});

test('titles that are out of scope or rejected are not in the catalogue', async () => {
  expect(await namesOf(9100023, 9100024, 9100025, 9100026, 9100027, 9100028)).toEqual([]);
});

test("a person's three rows on one title are one credit", async () => {
  expect(await read('select * from imdb.credits where title_id = 9100001 and person_id = 9100001')).toEqual([
    {
      title_id: 9100001,
      person_id: 9100001,
      roles: ['actor', 'director'],
      characters: ['Ann "Red" Cole', 'Narrator', 'The Twin'],
      billing: 1,
    },
  ]);
});

test('credits of nameless and unlisted people are set aside, and no credit lacks an end', async () => {
  expect(await database.query('select person_id from silver.silver_orphan_credits order by 1')).toEqual([
    { person_id: 9100005 },
    { person_id: 9100099 },
  ]);
  const loose = await read(`
    select * from imdb.credits
    where title_id not in (select id from imdb.titles) or person_id not in (select id from imdb.people)`);
  expect(loose).toEqual([]);
});

test('namesakes differ by birth year and by what they are known for', async () => {
  const namesakes = await read(`select * from imdb.people where name = 'Sam Rowe' order by id`);
  expect(namesakes).toMatchObject([
    { id: 9100001, birth_year: 1950, known_for: '"Hold On" Teacher', votes: 1205, degree: 2 },
    { id: 9100002, birth_year: 1988, known_for: "Cœur d'été", votes: 0, degree: 2 },
  ]);
});

test('marts are logged, so they survive a crash and reach replicas', async () => {
  const persistences = await read(
    `select distinct relpersistence from pg_class where relnamespace = 'imdb'::regnamespace`,
  );
  expect(persistences).toEqual([{ relpersistence: 'p' }]);
});

test('every column that BI users see has a comment, its own or an inherited one', async () => {
  const bare = await read(`
    select table_name, column_name from information_schema.columns
    where table_schema = 'imdb' and table_name <> 'build'
      and col_description(format('%I.%I', table_schema, table_name)::regclass, ordinal_position) is null`);
  expect(bare).toEqual([]);
});
