import { expect, test } from 'vitest';
import { model, projectOf, source } from '../../tests/lineage/example-project.ts';
import { reportColumn } from './column-report.ts';
import { describeColumns } from './describe-columns.ts';
import { findSubject } from './find-subject.ts';
import { findUnused } from './reach.ts';
import { traceProject } from './trace-project.ts';

const project = await projectOf(
  [source('films', ['id', 'name', 'kind', 'year', 'note', 'idea']), source('votes', ['id', 'film', 'score'])],
  [
    model(
      'silver/silver_films',
      `select id, name as title, year, upper(note) as note from bronze.bronze_films where kind = 'movie'`,
      { columns: { year: { description: 'Its own words.' } } },
    ),
    model(
      'gold/films',
      `with films as (select * from silver.silver_films)
       select films.id, title, year, max(score) as best
       from films join bronze.bronze_votes on film = films.id group by 1, 2, 3`,
    ),
    model('draft/ideas', 'select idea from bronze.bronze_films'),
    model('draft/broken', 'select\n  nope from imdb.films', { columns: { nope: { description: 'Declared.' } } }),
    model('draft/after_broken', 'select * from sandbox.broken'),
  ],
);
const lineage = traceProject(project);
const reportOn = (id) => reportColumn(lineage, lineage.columns.get(id));

test('values are followed across models, nearest first, in both directions', () => {
  expect(reportOn('silver.silver_films.title')).toMatchObject({
    upstream: ['bronze.bronze_films.name', 'staging.films.name'],
    downstream: ['imdb.films.title'],
  });
});

test('keys and filters are told apart from values, however far upstream', () => {
  const { upstream, shapedBy } = reportOn('imdb.films.best');
  expect(upstream).toEqual(['bronze.bronze_votes.score', 'staging.votes.score']);
  expect(shapedBy).toContainEqual({ model: 'imdb.films', column: 'bronze.bronze_votes.film', role: 'key' });
  expect(shapedBy).toContainEqual({ model: 'silver.silver_films', column: 'bronze.bronze_films.kind', role: 'filter' });
});

test('a column shows the models that would break without it, though no value flows', () => {
  expect(reportOn('staging.films.kind').shapes).toEqual([
    { model: 'silver.silver_films', column: 'bronze.bronze_films.kind', role: 'filter' },
  ]);
  expect(reportOn('silver.silver_films.note')).toMatchObject({
    downstream: [],
    shapes: [{ model: 'imdb.films', column: 'silver.silver_films.note', role: 'named' }],
  });
});

test('a source column is unused when it stops short of gold, or reaches only a draft', () => {
  expect(findUnused(project, lineage)).toEqual(['staging.films.note', 'staging.films.idea']);
});

test("a count depends on its input's filters", async () => {
  const counting = await projectOf(
    [source('films', ['id', 'kind', 'name'])],
    [
      model('silver/silver_films', `select name from bronze.bronze_films where kind = 'movie'`),
      model('gold/total', 'select count(*) from silver.silver_films'),
    ],
  );
  expect(findUnused(counting, traceProject(counting))).toEqual(['staging.films.name']);
});

test('an unchanged column inherits the nearest description, and a changed one none', () => {
  const descriptions = describeColumns(project);
  expect(descriptions.get('imdb.films.title')).toBe('The name of films.');
  expect(descriptions.get('imdb.films.year')).toBe('Its own words.');
  expect(descriptions.get('sandbox.broken.nope')).toBe('Declared.');
  expect(descriptions.has('imdb.films.best')).toBe(false);
  expect(descriptions.has('silver.silver_films.note')).toBe(false);
});

test('a model that cannot be followed is named with its position, and so are its readers', () => {
  expect(lineage.problems).toMatchObject([
    { file: 'draft/broken.sql', message: expect.stringContaining('(line 2, column 3)') },
    { file: 'draft/after_broken.sql', message: 'it reads sandbox.broken, whose columns cannot be followed' },
  ]);
});

test.each([
  [' IMDB."films".Title ', 'imdb.films.title'],
  ['votes.score', 'staging.votes.score'],
])('%j names %s', (typed, id) => {
  expect(findSubject(typed, project, lineage)).toMatchObject({ id });
});

test.each([
  ['imdb.films.titel', 'imdb.films has id, title, year, best.'],
  ['gold.films.best', 'did you mean imdb.films.best?'],
  ['sandbox.broken.nope', 'draft/broken.sql: there is no column nope'],
  ['', 'name one as SCHEMA.TABLE.COLUMN'],
])('%j is refused with a way forward', (typed, message) => {
  expect(() => findSubject(typed, project, lineage)).toThrow(message);
});

test('a count names the relations whose rows it counts, and so does a column made from it', async () => {
  const counting = traceProject(
    await projectOf(
      [source('films', ['id']), source('votes', ['id', 'film'])],
      [
        model(
          'silver/silver_tallies',
          `with cast_votes as (select * from bronze.bronze_votes)
           select id, (select count(*) from cast_votes where film = films.id) as votes,
             (select max(id) from cast_votes) as last
           from bronze.bronze_films as films`,
        ),
        model('gold/tallies', 'select id, votes * 2 as doubled, last from silver.silver_tallies'),
      ],
    ),
  );
  const counted = (name) => reportColumn(counting, counting.columns.get(`imdb.tallies.${name}`)).countsRowsOf;
  expect(['id', 'doubled', 'last'].map(counted)).toEqual([[], ['bronze.bronze_votes'], []]);
});
