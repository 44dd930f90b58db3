import { loadModule } from 'libpg-query';
import { beforeAll, describe, expect, test } from 'vitest';
import { checkGraph } from './check-graph.ts';
import { compileGraph } from './compile-graph.ts';
import { declarationSchema } from './declaration.ts';
import { parseQuery } from './parse-query.ts';
import { pointAt } from './point-at.ts';
import { selectModels } from './select-models.ts';

const model = (name, sql, declaration = {}, layer = 'silver') => ({
  name,
  sql,
  layer,
  origin: 'user',
  file: `${name}.sql`,
  declarationFile: `${name}.yaml`,
  declaration: declarationSchema.parse(declaration),
});
const compile = (...texts) => compileGraph(texts, ['staging.rows']);
const namesOf = (models) => models.map(({ name }) => name);

beforeAll(() => loadModule());

describe('the graph', () => {
  const chain = () =>
    compile(
      model('c', 'with b as (select * from silver.b) select * from b'),
      model('b', 'select (select 1 from silver.a) -- from silver.c'),
      model('d', 'select 1 as id', { columns: { id: { references: 'silver.a.id' } } }),
      model('a', `select 'from silver.c' as id from staging.rows`),
    );

  test('models follow what their SQL and their tests read', async () => {
    expect((await chain()).models.map(({ name, needs }) => [name, ...needs])).toEqual([
      ['a', 'staging.rows'],
      ['b', 'silver.a'],
      ['c', 'silver.b'],
      ['d', 'silver.a'],
    ]);
  });

  test('a plus selects all that lies downstream', async () => {
    const graph = await chain();
    expect(namesOf(selectModels(graph, ['b']))).toEqual(['b']);
    expect(namesOf(selectModels(graph, ['silver.b+', 'd']))).toEqual(['b', 'c', 'd']);
    expect(() => selectModels(graph, ['e+'])).toThrow('There is no model named "e". The models are a, b, c, d.');
  });

  test('all faults are reported together, and sound models remain', async () => {
    const { models, problems } = await compile(
      model('sound', 'select 1'),
      model('syntax', "select 'é',\n  from x"),
      model('reader', 'table silver.syntax'),
      model('bare', 'select * from sound'),
      model('hen', 'table silver.egg'),
      model('egg', 'table silver.hen'),
      model('Bad Name', 'select 1'),
    );
    expect(namesOf(models)).toEqual(['sound']);
    expect(Object.fromEntries(problems.map(({ model, message }) => [model, message]))).toEqual({
      syntax: 'syntax error at or near "from" (line 2, column 3)',
      reader: 'it reads silver.syntax, which cannot be built',
      bare: 'it reads sound, which is not a model; write silver.sound',
      egg: 'it depends on itself: silver.hen reads silver.egg reads silver.hen',
      hen: 'it reads silver.egg, which cannot be built',
      'Bad Name': expect.stringContaining('rename the file'),
    });
  });

  test('a broken draft stops no build, but a mart that reads a draft does', async () => {
    const drafts = [model('broken', 'selec', {}, 'draft'), model('idea', 'select 1', {}, 'draft')];
    checkGraph(await compile(...drafts));
    const graph = await compile(...drafts, model('mart', 'table sandbox.idea', {}, 'gold'));
    expect(() => checkGraph(graph)).toThrow('it reads the draft sandbox.idea');
  });
});

test.each([
  ['', {}],
  ['select 1; drop table imdb.build', {}],
  ['select 1\0; drop table imdb.build', {}],
  ['delete from staging.rows', {}],
  ['select 1 into mine', {}],
  ['with gone as (delete from staging.rows returning *) select * from gone', {}],
  ['select * from staging.rows for update', {}],
  ['select 1', { tests: [{ name: 't', check: 'true); select (1' }] }],
  ['select 1', { tests: [{ name: 't', query: 'truncate staging.rows' }] }],
  ['select 1', { indexes: [{ on: 'a); create index on b (c' }] }],
  ['select 1', { columns: { a: { type: 'int; drop table imdb.build' } } }],
])('a model is one SELECT and carries no other statement: %j %j', async (sql, declaration) => {
  const { models, problems } = await compile(model('m', sql, declaration));
  expect([models.length, problems.length]).toEqual([0, 1]);
});

test.each([
  ['select titles.id from imdb.titles;', 'select titles.id from imdb.new as "titles"'],
  ['select imdb.titles.id from IMDB."titles"', 'select titles.id from imdb.new as "titles"'],
  [`select '川\t"\\\u0001 imdb.titles' from imdb.titles t -- é`, `select '川\t"\\\u0001 imdb.titles' from imdb.new t`],
  ['table imdb.titles', 'table imdb.new'],
  ['select from imdb.people', 'select from imdb.people'],
])('only relations are pointed elsewhere in %j', (sql, expected) => {
  expect(pointAt(parseQuery(sql), (relation) => (relation === 'imdb.titles' ? 'imdb.new' : undefined))).toBe(expected);
});
