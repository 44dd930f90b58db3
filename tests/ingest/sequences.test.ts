import { cp, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { withClient } from '../../db/connections.ts';
import { readPublishedBuild } from '../../db/published-build.ts';
import { rereadBatches, restoreBatch, withdrawBatch } from '../../pipeline/ingest/ledger/batches.ts';
import { resolveOrigin } from '../../pipeline/ingest/origin.ts';
import { readLatestScans } from '../../pipeline/ingest/rejects.ts';
import { setPaused } from '../../pipeline/runs/record/paused-sources.ts';
import { rollbackRequest, undoRollbackRequest } from '../../pipeline/runs/request/rollback-request.ts';
import { createTestDatabase } from '../support/database.ts';
import { startMirror } from '../support/mirror.ts';
import { createProject, forgetEverything } from './project.ts';
import { films } from './site.ts';

let database;
let project;
beforeAll(async () => {
  database = await createTestDatabase();
});
beforeEach(async () => {
  await forgetEverything(database);
  project = await createProject(database);
});

const COLUMNS = [
  { name: 'year', type: 'integer' },
  { name: 'film', type: 'text' },
];
const declare = (mode, where = project) =>
  where.declare('awards', { mode, key: ['year'], watermark: 'year', columns: COLUMNS });
const send = (rows, where = project) => where.write('awards.csv', `year,film\n${rows.join('\n')}\n`);
const awards = () => project.rowsOf('bronze.bronze_awards');
const states = async () => (await project.batches('awards')).map(({ state }) => state);
const served = () => withClient(database.urls.owner, readPublishedBuild);
const gateOf = ({ steps }) => steps.find(({ state }) => state === 'failed');

test.each([
  ['append', 'a model that cannot be compiled', () => project.writeMart('broken', 'selec', {})],
  ['upsert', 'a missing dump', () => project.remove('dumps/name.basics.tsv')],
])('in %s mode, a file outlives a run that %s fails', async (mode, _, spoil) => {
  await declare(mode);
  await send(['2000,A']);
  await project.build();
  await send(['2001,B']);
  await spoil();
  expect((await project.execute()).state).toBe('failed');
  await Promise.all([
    project.remove('models/gold/broken.sql'),
    project.remove('models/gold/broken.yaml'),
    project.setVotes(10),
  ]);
  await send(['2002,C']);
  await project.build();
  expect(await awards()).toEqual(['2000,A', '2001,B', '2002,C']);
});

test('a batch is read as it was first read, until the user asks for it to be read again', async () => {
  const declareVisits = (dateOrder, field) =>
    project.declare('visits', {
      mode: 'append',
      watermark: 'day',
      columns: [
        { name: 'day', type: 'date', dateOrder },
        { name: 'venue', type: 'text', field },
      ],
    });
  await declareVisits('day-first', 'venue');
  await project.write('visits.csv', 'day,venue\n01/02/2024,Rex\n');
  await project.build();
  await declareVisits('month-first', 'cinema');
  await project.write('visits.csv', 'day,cinema\n03/04/2024,Lux\n');
  await project.build();
  expect(await project.rowsOf('bronze.bronze_visits')).toEqual(['2024-02-01,Rex', '2024-03-04,Lux']);

  await declareVisits('day-first', 'cinema');
  await project.build();
  expect(project.logs).toContainEqual(expect.stringMatching(/batch 2 is read as it was first read.*source reread/));
  await rereadBatches(await project.place(), 'visits', 2);
  await project.build();
  expect(await project.rowsOf('bronze.bronze_visits')).toEqual(['2024-02-01,Rex', '2024-04-03,Lux']);
});

describe('a rollback', () => {
  async function publishBadUpsert(alsoChange) {
    await declare('upsert');
    await send(['2000,Good']);
    await project.build();
    await send(['2000,Bad', '2001,Bad']);
    await alsoChange();
    await project.build();
    await project.rollBack();
  }

  test('holds the batches that it takes away, and each build names them until they are settled', async () => {
    await project.writeMart('prizes', 'select * from bronze.bronze_awards', { year: 'int', film: 'text' });
    await publishBadUpsert(() => {});
    await send(['2000,Good']);
    await project.build();
    expect(await project.rowsOf('imdb.prizes')).toEqual(['2000,Good']);
    expect(await states()).toEqual(['active', 'held']);
    expect(project.logs).toContainEqual(expect.stringMatching(/^awards: batch 2 \(awards.csv\) is held/));

    await restoreBatch(await project.place(), 'awards', 2);
    await project.build();
    expect(await project.rowsOf('imdb.prizes')).toEqual(['2000,Bad', '2001,Bad']);
    await withdrawBatch(await project.place(), 'awards', 2);
    await project.build();
    expect(await project.rowsOf('imdb.prizes')).toEqual(['2000,Good']);
    expect(project.logs.join()).not.toContain('is held');
  });

  test.each([
    ['alone', () => {}],
    ['with new ratings', () => project.setVotes(11)],
  ])('holds a batch that only a draft reads, and that came %s', async (_, alsoChange) => {
    await project.write('models/drafts/prizes.sql', 'select * from bronze.bronze_awards');
    await publishBadUpsert(alsoChange);
    await project.build();
    expect(await project.rowsOf('sandbox.prizes')).toEqual(['2000,Good']);
    expect(await project.rowsOf('imdb.votes')).toEqual(['10']);
  });

  test('keeps out the rows that a collector fetches again, and lets in their corrections', async () => {
    await database.query(`create table public.upstream as select 1 as id, 1 as changed, 'Good' as film`);
    onTestFinished(() => database.query('drop table upstream'));
    const columns = [{ name: 'id', type: 'integer' }, { name: 'changed', type: 'integer' }, COLUMNS[1]];
    const extraction = { location: database.url, format: undefined, table: 'upstream' };
    await project.declare('awards', { ...extraction, mode: 'upsert', key: ['id'], watermark: 'changed', columns });
    const after = (sql) =>
      database
        .query(sql)
        .then(() => project.build())
        .then(awards);
    await project.build();
    await after(`update upstream set changed = 2, film = 'Bad'`);
    await project.rollBack();
    expect(await after(`insert into upstream values (0, 2, 'New')`)).toEqual(['0,2,New', '1,1,Good']);
    expect(await after(`update upstream set film = 'Mended' where id = 1`)).toEqual(['0,2,New', '1,2,Mended']);
  });

  test('leaves the gates comparing with the build that is served again, and can be undone', async () => {
    await project.build();
    const small = join(project.folder, 'small');
    await project.setDumps(films(5, (title) => ({ ...title, votes: 99 })));
    await rename(project.dumps, small);
    await project.setVotes(10);
    await project.build({ source: small, allowShrink: true });
    await project.rollBack();
    expect((await resolveOrigin(project)).label).toBe(project.dumps);
    expect((await project.execute({ source: small })).summary).toMatch(/title\.basics shrank: it has 5 rows.* the 20/);

    await project.build({ ...(await undoRollbackRequest(database, project)), trigger: 'console', source: undefined });
    expect(await project.rowsOf('imdb.votes')).toEqual(['99']);
  });

  test('of an edit to a model is not undone by the next ratings', async () => {
    await project.build();
    await project.writeMart('votes', 'select -max(num_votes) as most from bronze.bronze_title_ratings', {
      most: 'int',
    });
    await project.build();
    await project.rollBack();
    await project.setVotes(11);
    expect((await project.build()).summary).toMatch(/held back/);
    expect(await project.rowsOf('imdb.votes')).toEqual(['10']);
  });

  test('to marts of another layout is refused', async () => {
    await project.build();
    await project.setVotes(11);
    await project.build();
    await database.query(`update ops.builds set layout = 1 where state = 'previous'`);
    await expect(rollbackRequest(database, project)).rejects.toThrow(/another version of MoviesGraph/);
  });
});

const writePrizes = (film = 'text') =>
  project.writeMart('prizes', `select year, film::${film} from bronze.bronze_awards`, { year: 'int', film });
const prizes = () => project.rowsOf('imdb.prizes');

describe('a source whose kept batches cannot be loaded', () => {
  const retype = (more) =>
    project.declare('awards', { columns: [COLUMNS[0], { name: 'film', type: 'integer' }], ...more });
  beforeEach(() =>
    Promise.all([project.declare('awards', { columns: COLUMNS }), send(['2000,300', '2001,B', '2002,C'])]),
  );

  test('leaves its mart as it was until the loss of rows is accepted, and lets the rest be published', async () => {
    await writePrizes();
    await project.build();
    await Promise.all([retype(), project.setVotes(11)]);
    for (const only of [undefined, ['imdb']]) {
      expect(await project.execute({ only })).toMatchObject({ state: 'partial', staleMarts: ['imdb.prizes'] });
      expect([(await prizes()).length, await project.rowsOf('imdb.votes')]).toEqual([3, ['11']]);
    }
    await project.build({ accepted: ['awards'] });
    expect(await prizes()).toEqual(['2000,300']);
  });

  test('leaves its draft as it was, when they fail the rejects gate', async () => {
    await project.write('models/drafts/prizes.sql', 'select * from bronze.bronze_awards');
    await project.build();
    await Promise.all([retype({ maxRejects: 0 }), project.setVotes(11)]);
    expect(await project.execute()).toMatchObject({ state: 'partial', staleSources: ['awards'], staleMarts: [] });
    expect([(await project.rowsOf('sandbox.prizes')).length, await project.rowsOf('imdb.votes')]).toEqual([3, ['11']]);
  });

  test('is emptied by withdrawing them, and not by a data folder that lacks them', async () => {
    await writePrizes();
    await project.build();
    await project.remove('awards.csv');
    expect((await project.execute({ dataDir: join(project.folder, 'fresh') })).state).toBe('partial');
    expect(await prizes()).toHaveLength(3);
    await withdrawBatch(await project.place(), 'awards', 1);
    await project.build();
    expect(await prizes()).toEqual([]);
  });
});

describe('a collector with a watermark', () => {
  const collectFrom = (table) =>
    project.declare('awards', {
      location: database.url,
      format: undefined,
      table,
      mode: 'upsert',
      key: ['film'],
      watermark: 'year',
      columns: COLUMNS,
    });
  const add = (rows) => database.query(`insert into upstream values ${rows}`).then(() => project.build());
  beforeEach(async () => {
    await database.query(`create table public.upstream as select 2000 as year, 'Good' as film`);
    onTestFinished(() => database.query('drop table upstream cascade'));
    await Promise.all([collectFrom('upstream'), writePrizes()]);
    await project.build();
  });

  test('loses the rows of a withdrawn batch, though later batches fetched them again', async () => {
    await add(`(2005, 'Bad')`);
    await add(`(2006, 'New')`);
    await withdrawBatch(await project.place(), 'awards', 2);
    await project.build();
    expect(await prizes()).toEqual(['2000,Good', '2006,New']);
  });

  test('is rolled back past an idle tick, and asks again from the good watermark', async () => {
    await add(`(2999, 'Bad')`);
    await project.build();
    await project.rollBack();
    expect(await prizes()).toEqual(['2000,Good']);
    await add(`(2001, 'New')`);
    expect(await prizes()).toEqual(['2000,Good', '2001,New']);
  });

  test('inherits neither rows nor watermark from a removed source of its name', async () => {
    await Promise.all(['sources/awards.yaml', 'models/gold/prizes.sql', 'models/gold/prizes.yaml'].map(project.remove));
    await project.build();
    await database.query(`create view public.other as select 1990 as year, 'Other' as film from upstream`);
    await collectFrom('other');
    await project.build();
    expect(await awards()).toEqual(['1990,Other']);
  });
});

test('a reread that was rolled back is not published again', async () => {
  const declareDays = (dateOrder) =>
    project.declare('days', { mode: 'append', watermark: 'day', columns: [{ name: 'day', type: 'date', dateOrder }] });
  await Promise.all([declareDays('day-first'), project.write('days.csv', 'day\n01/02/2024\n')]);
  await project.writeMart('days', 'select * from bronze.bronze_days', { day: 'date' });
  await project.build();
  await declareDays('month-first');
  await rereadBatches(await project.place(), 'days');
  await project.build();
  await project.rollBack();
  expect((await project.build()).summary).toMatch(/held back/);
  expect(await project.rowsOf('imdb.days')).toEqual(['2024-02-01']);
});

test('an old file does not undo a newer upsert', async () => {
  await project.declare('awards', { mode: 'upsert', key: ['film'], watermark: 'year', columns: COLUMNS });
  for (const rows of [['2001,A'], ['2000,A', '2000,B']]) await send(rows).then(() => project.build());
  expect(await awards()).toEqual(['2000,B', '2001,A']);
  expect(project.logs).toContainEqual(expect.stringMatching(/1 row was set aside/));
});

test("another source's tick leaves a paused source alone, though it has never loaded", async () => {
  await Promise.all([
    declare('append'),
    send(['2000,A']),
    withClient(database.urls.owner, (client) => setPaused(client, 'awards', true)),
  ]);
  onTestFinished(() => database.query('truncate ops.paused_sources'));
  await project.build({ trigger: 'schedule', only: ['imdb'] });
  expect(await states()).toEqual([]);
});

test('a new label alone is a new build, which a rollback takes back', async () => {
  const label = async (text) => {
    await project.write('models/gold/notes.sql', 'select 1::bigint as title_id, 2 as stars');
    const columns = { title_id: { type: 'bigint' }, stars: { type: 'int', label: text } };
    await project.write('models/gold/notes.yaml', JSON.stringify({ extends: 'titles', columns }));
    return (await project.build()).state;
  };
  const labelServed = async () => (await served()).exposure[0].columns.find(({ name }) => name === 'stars').label;
  await project.writeMart('titles', 'select 1::bigint as id', { id: 'bigint' });
  await label('Stars');
  expect([await label('My stars'), await labelServed()]).toEqual(['published', 'My stars']);
  await project.rollBack();
  expect(await labelServed()).toBe('Stars');
});

test('a second project on one data folder is stopped, switched to on request, and never mixed in', async () => {
  const buildIn = (folder) => {
    const cwd = vi.spyOn(process, 'cwd').mockReturnValue(folder);
    return project.execute({ config: undefined, source: other.dumps }).finally(() => cwd.mockRestore());
  };
  const other = await createProject(database, project.dataDir);
  await Promise.all([declare('append'), send(['2000,Mine']), declare('append', other), send(['2001,Theirs'], other)]);
  await project.write('models/drafts/mine.sql', 'select 1 as n');
  await project.build();

  const stopped = await buildIn(other.folder);
  expect(stopped).toMatchObject({ state: 'failed', summary: expect.stringContaining(project.config) });
  expect(stopped.summary).toContain(other.config);
  await other.build();
  expect(other.logs).toContainEqual(expect.stringMatching(/^Switching from .* That drops sandbox\.mine\./));
  expect(await awards()).toEqual(['2001,Theirs']);

  await send(['2002,Mine']);
  await project.build();
  const moved = `${project.folder}-moved`;
  await cp(project.folder, moved, { recursive: true });
  await project.remove('moviesgraph.config.json');
  expect((await buildIn(moved)).state).toBe('unchanged');
  expect(await awards()).toEqual(['2000,Mine', '2002,Mine']);
});

test('accepting one source leaves the gates of the others closed', async () => {
  await declare('replace');
  await send(['2000,A', '2001,B']);
  await project.build();
  await send(['2002,C']);
  await project.setDumps({ 'title.ratings.tsv': films(5)['title.ratings.tsv'] });
  expect(await project.execute({ accepted: ['title.ratings'] })).toMatchObject({
    state: 'partial',
    staleSources: ['awards'],
  });
  expect(await awards()).toEqual(['2000,A', '2001,B']);
});

test('a dump that was refused in a folder does not stop a run that fetches another source', async () => {
  await Promise.all([declare('append'), send(['2000,A'])]);
  await project.build();
  await project.setDumps({ 'name.basics.tsv': films(5)['name.basics.tsv'] });
  expect((await project.execute()).state).toBe('failed');
  await send(['2001,B']);
  await project.build({ only: ['awards'] });
  expect(await awards()).toEqual(['2000,A', '2001,B']);
});

test('a source that is changed to replace keeps all its rows until that is accepted', async () => {
  await declare('append');
  for (const row of ['2000,A', '2001,B']) await send([row]).then(() => project.build());
  await declare('replace');
  await forgetEverything(database);
  expect(gateOf(await project.execute()).summary).toMatch(/changed from append to replace.*--allow-shrink/);
  expect(await awards()).toEqual(['2000,A', '2001,B']);
  await project.build({ accepted: ['awards'] });
  expect(await awards()).toEqual(['2001,B']);
});

test("a contract's own limit on rejects refuses a file, and the scan's true counts are kept", async () => {
  await project.declare('awards', { columns: COLUMNS, maxRejects: '50%' });
  await send([...Array(10_001).fill('soon,A'), '2000,B']);
  expect(gateOf(await project.execute()).summary).toMatch(/10,001 of the 10,002 rows .* over its limit of 50%/);
  const scans = await withClient(database.urls.owner, readLatestScans);
  expect(scans.find(({ source }) => source === 'awards')).toMatchObject({
    refused: true,
    counts: { rejected: 10_001 },
    kept: 10_000,
  });
});

describe("a mirror's files", () => {
  let mirror;
  beforeEach(async () => {
    mirror = await startMirror(films(20));
    onTestFinished(mirror.close);
  });

  test('are refused when they are 400 days apart, and once accepted are dated by the oldest', async () => {
    const longAgo = (response, { status, headers, body }) =>
      response.writeHead(status, { ...headers, 'last-modified': 'Sat, 25 Feb 2023 00:40:00 GMT' }).end(body);
    mirror.failNext('name.basics.tsv.gz', longAgo);
    const refused = gateOf(await project.execute({ source: mirror.url }));
    expect(refused).toMatchObject({
      subject: 'imdb',
      summary: expect.stringMatching(/400 days apart.*--allow-shrink/),
    });
    await project.build({ source: mirror.url, accepted: ['imdb'] });
    await project.build({ source: mirror.url });
    expect((await served()).snapshotDate).toBe('2023-02-25');
  });

  test('that were refused are read neither from the data folder nor by a run that fetches another source', async () => {
    await Promise.all([declare('append'), send(['2000,A'])]);
    await project.build({ source: mirror.url });
    mirror.put('title.ratings.tsv.gz', gzipSync(films(20, (title) => ({ ...title, votes: 99 }))['title.ratings.tsv']));
    mirror.put('name.basics.tsv.gz', gzipSync(films(5)['name.basics.tsv']));
    expect((await project.execute({ source: mirror.url })).state).toBe('failed');

    await send(['2001,B']);
    mirror.requests.length = 0;
    await project.build({ source: mirror.url, only: ['awards'] });
    expect([mirror.requests, await awards()]).toEqual([[], ['2000,A', '2001,B']]);
    await project.build({ source: join(project.dataDir, 'files') });
    expect(await project.rowsOf('imdb.votes')).toEqual(['10']);
  });
});
