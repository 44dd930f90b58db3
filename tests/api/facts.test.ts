import { writeFile } from 'node:fs/promises';
import { beforeAll, expect, test } from 'vitest';
import { MAX_SCANNED_ROWS } from '../../api/marts/read-mart.ts';
import { createFolder, createWorkspace } from '../support/workspace.ts';
import { publish, serve } from './serve.ts';

const ROWS = { titles: [{ id: 1 }, { id: 2 }, { id: 3 }], people: [{ id: 1 }], credits: [{ title: 1, person: 1 }] };
const PRIZES = MAX_SCANNED_ROWS + 10;

let workspace;
let api;

async function writeModel(name, sql, { columns, ...declaration }) {
  const described = Object.entries(columns).map(([name, column]) => [name, { description: `The ${name}.`, ...column }]);
  await workspace.write(`models/gold/${name}.sql`, sql);
  await workspace.write(
    `models/gold/${name}.yaml`,
    JSON.stringify({
      description: 'Mine.',
      grain: 'one row each',
      ...declaration,
      columns: Object.fromEntries(described),
    }),
  );
}

const writeExtras = (host, score) =>
  writeModel(
    'extras',
    `select title_id::bigint, poster, page, score::float8, seen_at::timestamptz, ranks::integer[] from (values
      (1, '${host}/1.png', 'https://example.org/one', '${score}', '2020-05-01 23:30Z', '{2,null,1}'),
      (2, 'javascript:alert(1)', 'data:text/html,hi', 'NaN', 'infinity', '{}'),
      (3, 'https://*; script-src *', null, null, '2020-05-02 00:00Z', null)
    ) as given (title_id, poster, page, score, seen_at, ranks)`,
    {
      extends: 'titles',
      attribution: 'From the archive.',
      columns: {
        title_id: { type: 'bigint' },
        poster: { type: 'text', show: 'image' },
        page: { type: 'text', show: 'link' },
        score: { type: 'double precision', label: 'Our score' },
        seen_at: { type: 'timestamptz' },
        ranks: { type: 'integer[]' },
      },
    },
  );

beforeAll(async () => {
  workspace = await createWorkspace();
  await workspace.write('moviesgraph.config.json', '{}');
  await writeExtras('https://pictures.example:8443', 1.5);
  await writeModel(
    'prizes',
    `select n / 4 as year, 'no. ' || n % 4 as "limit ""x", case when n = 20 then 9007199254740993 else n end::bigint as title_id, array[n % 2] as tags
     from generate_series(1, ${PRIZES}) as n`,
    {
      serve: true,
      key: ['year', 'limit "x'],
      columns: {
        year: { type: 'integer' },
        'limit "x': { type: 'text' },
        title_id: { type: 'bigint' },
        tags: { type: 'integer[]' },
      },
    },
  );
  await writeModel('secret', 'select 1 as id', { key: ['id'], columns: { id: { type: 'integer' } } });
  const explorerFolder = await createFolder();
  await writeFile(`${explorerFolder}/index.html`, '<p>The explorer');
  api = await serve((await publish(ROWS, workspace)).database, { explorerFolder });
});

const imageSources = async (page) =>
  /img-src ([^;]*)/.exec((await api.request(page)).headers['content-security-policy'])[1];
const idsOf = async (query) => (await api.get('/titles', query)).results.map(({ id }) => id);

test('a value that is no web address, or that JSON cannot hold, is left out', async () => {
  const { facts } = await api.get('/titles/tt0000001');
  expect({ ...facts, seen_at: new Date(facts.seen_at) }).toEqual({
    poster: 'https://pictures.example:8443/1.png',
    page: 'https://example.org/one',
    score: 1.5,
    seen_at: new Date('2020-05-01T23:30Z'),
    ranks: ['2', '1'],
  });
  expect((await api.get('/titles/tt0000002')).facts).toEqual({});
  expect(await idsOf({ 'fact.score.min': 0 })).toEqual(['tt0000001']);
});

test('a day covers all its times', async () => {
  expect(await idsOf({ 'fact.seen_at': '2020-05-01' })).toEqual(['tt0000001']);
  expect(await idsOf({ 'fact.seen_at.min': '2020-05-02T01:45:00+02:00' })).toEqual(['tt0000003']);
});

test('/meta declares each fact', async () => {
  const common = { node: 'title', attribution: 'From the archive.', logo: null };
  expect((await api.get('/meta')).facts).toEqual(
    expect.arrayContaining([
      { ...common, name: 'score', label: 'Our score', description: 'The score.', type: 'number', hosts: [] },
      {
        ...common,
        name: 'poster',
        label: 'Poster',
        description: 'The poster.',
        type: 'image',
        hosts: ['https://pictures.example:8443'],
      },
    ]),
  );
});

test("the explorer's policy opens to the hosts of images alone", async () => {
  expect(await imageSources('/browse')).toBe("'self' data: blob: https://pictures.example:8443");
  expect(await imageSources('/api/v1/meta')).toBe("'self' data: blob:");
});

test('only a mart that asks to be is served', async () => {
  expect((await api.get('/marts')).results).toMatchObject([{ name: 'prizes', key: ['year', 'limit "x'] }]);
  for (const name of ['secret', 'extras', 'titles', 'build'])
    await expect(api.get(`/marts/${name}`)).rejects.toThrow('gave 404');
});

test('a mart is paged by its key, and filtered by any column', async () => {
  const numbers = async (query) =>
    (await api.pages('/marts/prizes', query)).map(({ results }) => results.map(({ title_id }) => title_id));
  expect((await api.get('/marts/prizes', { limit: 1 })).results).toEqual([
    { year: 0, 'limit "x': 'no. 1', title_id: 1, tags: [1] },
  ]);
  expect(await numbers({ year: 25_001, limit: 3 })).toEqual([[100_004, 100_005, 100_006], [100_007]]);
  expect(await numbers({ year: 2, tags: 1, limit: 2 })).toEqual([[9, 11]]);
  // The first request stops at its share of the rows, having found nothing, or having found the very last of them.
  expect(await numbers({ title_id: `tt0${PRIZES}` })).toEqual([[], [PRIZES]]);
  expect(await numbers({ title_id: MAX_SCANNED_ROWS, limit: 1 })).toEqual([[MAX_SCANNED_ROWS], []]);
});

test('a 64-bit integer in a mart is never rounded', async () => {
  const { results } = await api.get('/marts/prizes', { year: 5, limit: 2 });
  expect(results.map(({ title_id }) => title_id)).toEqual(['9007199254740993', 21]);
});

test('a filter has at most 50 values, however they are given', async () => {
  expect((await api.request(`/api/v1/titles?${Array(51).fill('fact.page=,').join('&')}`)).statusCode).toBe(400);
});

test.each(['year=soon', 'year=99999999999', 'year=1&year=2', 'colour=red', 'year=%00', 'cursor=x'])(
  '/marts/prizes?%s is a 400',
  async (query) => {
    expect((await api.request(`/api/v1/marts/prizes?${query}`)).statusCode).toBe(400);
  },
);

test('facts, their filters and their hosts change with a build, and change back with a rollback', async () => {
  const state = async () => {
    await api.refresh();
    const { name, facts } = await api.get('/titles/tt0000001');
    expect((await api.get('/search', { q: name })).results[0].facts).toEqual(facts);
    return [facts.score, await idsOf({ 'fact.score': 4 }), (await imageSources('/')).split(' ').slice(3)];
  };
  await writeExtras('http://other.example', 4);
  await publish(ROWS, workspace);
  expect(await state()).toEqual([4, ['tt0000001'], ['http://other.example']]);
  await workspace.succeed(['rollback']);
  expect(await state()).toEqual([1.5, [], ['https://pictures.example:8443']]);
});
