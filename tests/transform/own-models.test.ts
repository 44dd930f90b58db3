import { beforeAll, expect, test } from 'vitest';
import { createPipeline, snapshotWith } from './harness.ts';

let pipeline;

const DIRECTORS = `
  select people.name, avg(imdb.titles.rating) as rating
  from imdb.credits join imdb.titles on titles.id = credits.title_id join imdb.people on people.id = person_id
  where 'director' = any(roles) group by people.name; -- the end`;

const writeMart = (columns) =>
  pipeline.writeModel('gold/mine', `select ${Object.entries(columns).map(([name, type]) => `1::${type} as ${name}`)}`, {
    columns: Object.fromEntries(Object.entries(columns).map(([name, type]) => [name, { type }])),
  });

beforeAll(async () => {
  pipeline = await createPipeline();
});

test('broken drafts are reported and hold back neither the catalogue nor other drafts', async () => {
  await pipeline.write('models/directors.sql', DIRECTORS);
  await pipeline.write('models/typo.sql', 'selec 1');
  await pipeline.write('models/titles.sql', 'select 1 as n');
  await pipeline.write('models/zero.sql', 'select votes / 0 as n from imdb.titles');
  const { failures, changed } = await pipeline.tryBuild();
  expect(
    Object.values(failures)
      .map(({ message }) => message)
      .sort(),
  ).toEqual([
    expect.stringMatching(/titles.sql already has this name/),
    expect.stringMatching(/typo.sql.*syntax error at or near "selec" \(line 1, column 1\)/),
    expect.stringMatching(/zero.sql.*division by zero/),
  ]);
  expect(changed).toContain('publish');
  expect(await pipeline.query('table sandbox.directors', [], 'bi')).toEqual([{ name: 'Person 1', rating: 8 }]);
});

test('a draft that runs on is stopped, and one that breaks keeps its last good rows', async () => {
  await pipeline.removeModels();
  await pipeline.write('models/directors.sql', 'select name,\n  ratting from imdb.titles');
  await pipeline.write('models/endless.sql', 'select pg_sleep(600)::text');
  expect(
    (await pipeline.tryBuild({ select: ['endless'], draftLimitMs: 200 })).failures['model:endless'].message,
  ).toMatch(/stopped after/);
  const { failures } = await pipeline.tryBuild({ select: ['directors'] });
  expect(failures['model:directors'].message).toMatch(/"ratting" does not exist \(line 2\). Perhaps .*"titles.rating"/);
  expect(await pipeline.query('table sandbox.directors')).toHaveLength(1);
});

test('a draft moved to gold leaves the sandbox, and the API can read it', async () => {
  await pipeline.removeModels();
  await pipeline.writeModel('gold/directors', DIRECTORS, {
    columns: { name: { type: 'text' }, rating: { type: 'numeric' } },
  });
  await pipeline.build();
  expect(await pipeline.query('select name from imdb.directors', [], 'api')).toEqual([{ name: 'Person 1' }]);
  expect(await pipeline.query(`select from pg_class where relnamespace = 'sandbox'::regnamespace`)).toEqual([]);
});

test("a user's view follows every publish and rollback", async () => {
  await pipeline.query('create view public.my_votes as select * from imdb.titles where id = 1');
  const votes = async () => (await pipeline.query('select votes from public.my_votes'))[0].votes;
  await pipeline.setSnapshot(snapshotWith(200));
  await pipeline.build();
  expect(await votes()).toBe(200);
  await pipeline.rollBack();
  expect(await votes()).toBe(100);
  await pipeline.setSnapshot(snapshotWith(100));
});

test("a user's view survives changes to the columns that it does not use", async () => {
  await writeMart({ a: 'int', b: 'int' });
  await pipeline.build();
  await pipeline.query('create view public.my_a as select a from imdb.mine');
  await writeMart({ c: 'int', a: 'int' });
  await pipeline.build();
  expect(await pipeline.query('table imdb.mine')).toEqual([{ a: 1, b: null, c: 1 }]);
  await pipeline.rollBack();
  expect(await pipeline.query('table public.my_a')).toEqual([{ a: 1 }]);
});

test("a change that a user's view could not survive stops the publish, and names the view", async () => {
  const refusal = async () => (await pipeline.tryBuild()).failures.publish.message;
  await writeMart({ b: 'int' });
  expect(await refusal()).toMatch(/Cannot remove the column imdb.mine.a, which my_a needs/);
  await pipeline.removeModels();
  expect(await refusal()).toMatch(/Cannot remove imdb.mine, which my_a needs/);
  expect(await pipeline.query('select name from imdb.directors')).toHaveLength(1);
});

test("a user's own table with a model's name is never replaced", async () => {
  await pipeline.query('drop view public.my_a; create table imdb.notes as select 42 as n');
  await pipeline.writeModel('gold/notes', 'select 1 as n', { columns: { n: { type: 'int' } } });
  expect((await pipeline.tryBuild()).failures.publish.message).toMatch(/imdb.notes was made by test_owner/);
  expect(await pipeline.query('table imdb.notes')).toEqual([{ n: 42 }]);
});
