import { beforeAll, expect, test } from 'vitest';
import { readBuilds } from '../../pipeline/transform/stored/builds.ts';
import { readModelStates } from '../../pipeline/transform/stored/model-states.ts';
import { createPipeline, snapshotWith } from './harness.ts';

let pipeline;
const mart = (description?) => ({ columns: { n: { type: 'int', description } } });
const shownIn = async (name) => (await pipeline.query(`select n from imdb.${name}`))[0].n;

beforeAll(async () => {
  pipeline = await createPipeline();
  await pipeline.writeModel('silver/silver_one', 'select 1 as n');
  await pipeline.writeModel('gold/tens', 'select n * 10 as n from silver.silver_one', mart('Before'));
  await pipeline.writeModel('gold/other', 'select 5 as n', mart());
  await pipeline.build();
});

test('editing descriptions, comments and layout rebuilds nothing, and reaches the comments', async () => {
  await pipeline.writeModel('gold/tens', '-- Ten times\r\nSELECT n*10 AS n\r\nFROM silver.silver_one;', {
    ...mart("It's after"),
    description: 'Tens',
  });
  expect((await pipeline.build()).changed).toEqual([]);
  const comments = `select obj_description('imdb.tens'::regclass) as view, col_description('imdb.tens'::regclass, 1) as n`;
  expect(await pipeline.query(comments)).toEqual([{ view: 'Tens', n: "It's after" }]);
});

test('new ratings rebuild titles and people, but not credits', async () => {
  await pipeline.setSnapshot(snapshotWith(200));
  const { changed } = await pipeline.build();
  expect(changed).toEqual(expect.arrayContaining(['titles', 'people', 'publish']));
  expect(changed.filter((name) => /credits|tens|other/.test(name))).toEqual([]);
  expect(await pipeline.publishedVotes()).toBe(200);
  expect((await readModelStates(pipeline.database)).get('imdb.people')).toMatchObject({ rowCount: 3 });
});

test('a selection leaves edits elsewhere unbuilt, but keeps what reads it in step', async () => {
  await pipeline.writeModel('silver/silver_one', 'select 2 as n');
  await pipeline.writeModel('gold/other', 'select 6 as n', mart());
  expect((await pipeline.build({ select: ['silver_one'] })).changed).toEqual(['silver_one', 'tens', 'publish']);
  expect([await shownIn('tens'), await shownIn('other')]).toEqual([20, 5]);
  expect((await pipeline.build()).changed).toEqual(['other', 'publish']);
});

test('only the published and the previous version of a mart are kept, and one of a silver model', async () => {
  await pipeline.writeModel('silver/silver_one', 'select 3 as n');
  await pipeline.build();
  expect(await pipeline.versionsOf('tens')).toHaveLength(2);
  expect(await pipeline.versionsOf('titles')).toHaveLength(1);
  expect(await pipeline.versionsOf('silver_one')).toHaveLength(1);
});

test('a silver table that a crash empties between two steps is filled again before it is read', async () => {
  await pipeline.writeModel('silver/silver_one', 'select 4 as n');
  const afterStep = async (step) => {
    if (step !== 'model:silver_one') return;
    for (const table of await pipeline.versionsOf('silver_one')) await pipeline.query(`truncate silver.${table}`);
  };
  await pipeline.build({ afterStep });
  expect(await shownIn('tens')).toBe(40);
});

test('a mart that someone dropped is built and shown again', async () => {
  const [{ tables }] = await readBuilds(pipeline.database);
  await pipeline.query(`drop table ${tables.other} cascade`);
  await pipeline.build();
  expect(await pipeline.query('select n from imdb.other', [], 'bi')).toEqual([{ n: 6 }]);
});

test('a rolled-back build is not published again until its inputs change, or that is asked for', async () => {
  await pipeline.setSnapshot(snapshotWith(666));
  await pipeline.build();
  await pipeline.rollBack();
  expect(await pipeline.publishedVotes()).toBe(200);
  await expect(pipeline.rollBack()).rejects.toThrow('no earlier build');

  await pipeline.writeModel('votes', 'select votes from imdb.titles where id = 1');
  await pipeline.writeModel('gold/other', 'select 7 as n', mart());
  const held = await pipeline.build();
  expect(held.changed).toEqual(['other', 'votes']);
  expect(held.results.publish).toMatchObject({ isHeldBack: true, summary: expect.stringMatching(/rolled back/) });
  expect(await pipeline.publishedVotes()).toBe(200);
  expect(await pipeline.query('table sandbox.votes')).toEqual([{ votes: 200 }]);

  await pipeline.build({ republish: true });
  expect(await pipeline.publishedVotes()).toBe(666);
  await pipeline.rollBack();
  await pipeline.setSnapshot(snapshotWith(300));
  await pipeline.build();
  expect(await pipeline.publishedVotes()).toBe(300);
});
