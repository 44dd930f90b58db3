import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, test } from 'vitest';
import { createTestDatabase } from '../support/database.ts';
import { createProject, startApi } from '../support/source-project.ts';
import { watchWarnings } from '../support/warnings.ts';
import { sharedCatalogue } from '../support/workspace.ts';

let database;
beforeAll(async () => {
  ({ database } = await sharedCatalogue('awkward'));
});

const upTo = (last) => `select n as id from generate_series(1, ${last}) as n`;
const answer = ({ pathname }) =>
  pathname === '/2'
    ? { status: 404 }
    : { json: { id: 'theirs', found: pathname === '/3' ? [] : [{ poster: `${pathname}.jpg` }] } };

async function setUp(reply = answer) {
  const project = createProject();
  const api = await startApi(reply);
  const columns = [
    { name: 'id', type: 'integer' },
    { name: 'poster', field: 'found.0.poster', type: 'text' },
  ];
  const usual = { location: `${api.url}/{id}`, format: 'json', each: upTo(3), columns };
  const collect = (settings?, job?) => project.collect({ ...usual, ...settings }, { database, ...job });
  return { api, project, collect, asked: () => api.asked().sort().join('') };
}

test('only rows that are new or stale are asked for, and a 404 is no row', async () => {
  const { collect, asked } = await setUp();
  expect(await collect()).toMatchObject({
    rows: [
      [1, '/1.jpg'],
      [3, null],
    ],
    remaining: 0,
  });
  expect(asked()).toBe('/1/2/3');
  expect((await collect({ each: `${upTo(4)} where n > 1`, refreshAfter: '1h' })).rows).toEqual([
    [3, null],
    [4, '/4.jpg'],
  ]);
  expect(asked()).toBe('/4');
  await sleep(5);
  await collect({ refreshAfter: '1ms' });
  expect(asked()).toBe('/1/2/3');
});

test('with rows, an answer gives as many as it has there', async () => {
  const { collect } = await setUp();
  const columns = [
    { name: 'id', type: 'integer' },
    { name: 'poster', type: 'text' },
  ];
  expect((await collect({ rows: 'found', columns })).rows).toEqual([[1, '/1.jpg']]);
});

test('rows that are one page of several are refused', async () => {
  const { collect } = await setUp(() => ({ json: { found: [{}], page: 1, total_pages: 2 } }));
  await expect(collect({ rows: 'found' })).rejects.toThrow(/one page of several/);
});

test('a long pass is made in turns, each of which loads what is known', async () => {
  const { collect, asked } = await setUp();
  const turns = [];
  while (turns.at(-1) !== 0) turns.push((await collect({ timeout: '1ms', rate: 4 })).remaining);
  expect([turns, asked()]).toEqual([[2, 1, 0], '/1/2/3']);
});

test('a high rate keeps many requests in flight without a warning from Node', async () => {
  const warnings = watchWarnings();
  const { collect } = await setUp((url) => sleep(100, answer(url)));
  expect((await collect({ each: upTo(20), rate: 1000 })).rows).toHaveLength(19);
  expect(warnings).toEqual([]);
});

test('a failure names its row, and loses none of the answers before it', async () => {
  let status = 401;
  const { collect, api } = await setUp(async (url) =>
    url.pathname === '/3' && status ? sleep(200, { status }) : answer(url),
  );
  await expect(collect()).rejects.toThrow(/\(for 3\) answered 401/);
  status = 0;
  api.asked();
  expect([(await collect()).rows.length, api.asked()]).toEqual([2, ['/3']]);
});

test('before anything is published there are no rows, and more to come', async () => {
  const { collect } = await setUp();
  expect(await collect({}, { database: await createTestDatabase() })).toMatchObject({ rows: [], remaining: 1 });
});

test.each([
  ['select 1 as other', /has \{id\}, but each selects no such column/],
  ['select id from imdb.films', /its each failed: relation "imdb.films" does not exist/],
])('%s is refused', async (each, message) => {
  await expect((await setUp()).collect({ each })).rejects.toThrow(message);
});

test('source add asks for a few rows of the marts, with their values encoded', async () => {
  const { api, project } = await setUp(() => ({ json: { plot: 'A plot.' } }));
  const access = {
    location: `${api.url}/?t={name}`,
    each: "select id, name from imdb.titles where name = '100%' or id = 9100019",
  };
  const { contract } = await project.add(access, {}, database);
  expect([contract.columns.map(({ name }) => name), contract.key]).toEqual([['plot', 'id', 'name'], ['id']]);
  expect(api.asked()).toContain('/?t=%3D1%2B1');
});
