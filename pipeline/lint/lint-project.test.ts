import { expect, test } from 'vitest';
import { model, projectOf, source } from '../../tests/lineage/example-project.ts';
import { parseConfig } from '../config.ts';
import { loadProject } from '../project.ts';
import { lintProject, RULES } from './lint-project.ts';

const ID = { columns: { id: { type: 'text', description: 'An id.' } } };
const some = (relation) => `select id from ${relation} where id <> ''`;
const gold = (name, sql, declared = {}) => model(`gold/${name}`, sql, { ...ID, ...declared });
/** A model with a mart that reads it, so that it is no orphan. */
const read = (path, sql) => [model(path, sql), gold('reader', some(path.replace('/', '.')))];

async function lint(models, moreSources = []) {
  const tidy = [model('silver/silver_films', some('bronze.bronze_films')), gold('films', some('silver.silver_films'))];
  return lintProject(await projectOf([source('films', ['id', 'name']), ...moreSources], [...tidy, ...models]));
}

// biome-ignore format: one example a line
const BAD_EXAMPLES = [
  ['compiles', 'gold/bad.sql', [gold('bad', 'select from where')]],
  ['traceable', 'gold/bad.sql', [gold('bad', 'select nope as id from imdb.films')]],
  ['only-bronze-reads-staging', 'gold/bad.sql', [gold('bad', some('staging.films'))]],
  ['bronze-reads-one-source', 'bronze/bronze_bad.sql', read('bronze/bronze_bad', 'select id from staging.films union select id from staging.more'), [source('more', ['id'])]],
  ['bronze-reads-one-source', 'bronze/bronze_bad.sql', read('bronze/bronze_bad', some('bronze.bronze_films'))],
  ['bronze-has-no-joins', 'bronze/bronze_bad.sql', read('bronze/bronze_bad', 'select id from staging.films join staging.films as b using (id)')],
  ['bronze-has-no-joins', 'bronze/bronze_bad.sql', read('bronze/bronze_bad', 'select a.id from staging.films a, staging.films b union select null')],
  ['reads-no-later-layer', 'silver/silver_bad.sql', read('silver/silver_bad', some('imdb.films'))],
  ['published-reads-no-draft', 'gold/bad.sql', read('draft/idea', some('imdb.films')).with(1, gold('bad', some('sandbox.idea')))],
  ['name-fits-layer', 'silver/bad.sql', read('silver/bad', some('bronze.bronze_films'))],
  ['name-fits-layer', 'gold/silver_bad.sql', [gold('silver_bad', some('imdb.films'))]],
  ['name-fits-layer', 'draft/silver_bad.sql', [model('draft/silver_bad', some('imdb.films'))]],
  ['no-pass-through', 'silver/silver_bad.sql', read('silver/silver_bad', 'select * from bronze.bronze_films')],
  ['no-pass-through', 'gold/bad.sql', [gold('bad', 'with f as (select id as x from imdb.films) select x as id from f')]],
  ['no-pass-through', 'draft/bad.sql', [model('draft/bad', 'select id from imdb.films order by id')]],
  ['no-unused-source', 'sources/idle.yaml', [], [source('idle', ['id'])]],
  ['no-orphan-model', 'silver/silver_bad.sql', [model('silver/silver_bad', some('bronze.bronze_films'))]],
  ['has-grain', 'draft/bad.yaml', [model('draft/bad', some('imdb.films'), { grain: undefined })]],
  ['has-tested-key', 'draft/bad.yaml', [model('draft/bad', some('imdb.films'), { key: [] })]],
  ['declares-real-columns', 'draft/bad.yaml', [model('draft/bad', some('imdb.films'), { key: ['nope'] })]],
  ['gold-columns-are-typed', 'gold/bad.yaml', [gold('bad', some('imdb.films'), { columns: {} })]],
  ['gold-columns-are-described', 'gold/bad.yaml', [gold('bad', 'select lower(id) as id from imdb.films', { columns: { id: { type: 'text' } } })]],
];

test.each(BAD_EXAMPLES)('%s fires on %s, and no other rule does', async (rule, file, models, sources) => {
  const sentence = expect.stringMatching(/\w+ .*\.$/);
  expect(await lint(models, sources)).toMatchObject([{ rule, file, message: sentence, remedy: sentence }]);
});

test('every rule has a bad example', () => {
  expect(BAD_EXAMPLES.map(([rule]) => rule)).toEqual(expect.arrayContaining(Object.keys(RULES)));
});

test.each([
  ['a mart that hands readers a source as it is', gold('fine', 'select id from bronze.bronze_films')],
  ['a mart that keeps the first rows', gold('fine', 'select id from imdb.films order by id limit 3')],
  ['a mart that drops repeats', gold('fine', 'select distinct id from imdb.films')],
  ['an inherited description', gold('fine', some('imdb.films'), { columns: { id: { type: 'text' } } })],
  [
    'a draft that reads every layer but staging',
    model('draft/fine', `${some('imdb.films')} union ${some('bronze.bronze_films')}`),
  ],
])('accepts %s', async (_, fine) => {
  expect(await lint([fine])).toEqual([]);
});

test("a user's silver model may read a built-in mart", async () => {
  const builtIn = { ...gold('shipped', some('imdb.films')), origin: 'built-in' };
  expect(await lint([builtIn, ...read('silver/silver_mine', some('imdb.shipped'))])).toEqual([]);
});

test('all findings come at once', async () => {
  const findings = await lint([model('silver/bad', some('staging.films'), { key: [] }), gold('broken', 'selec')]);
  expect(findings.map(({ rule }) => rule)).toEqual([
    'compiles',
    'only-bronze-reads-staging',
    'name-fits-layer',
    'no-orphan-model',
    'has-tested-key',
  ]);
  expect(findings[3].remedy).toContain('unless a model that cannot be built reads it');
});

test("the project's own models pass", async () => {
  expect(lintProject(await loadProject(parseConfig({})))).toEqual([]);
});
