import { utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { afterEach, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { FileStore } from '../../pipeline/ingest/fetch/file-store.ts';
import { until } from '../runs/night.ts';
import { createTestDatabase, query } from '../support/database.ts';
import { faults, startMirror } from '../support/mirror.ts';
import { createProject, forgetEverything } from './project.ts';
import { films } from './site.ts';

const FILE = 'name.basics.tsv.gz';
const TITLES = 200;
const AKAS_HEADER = 'titleId ordering title region language types attributes isOriginalTitle'.replaceAll(' ', '\t');

/** Half of it is more than the megabyte that a scan looks at before its first row. */
function names(name, count = TITLES) {
  const text = films(count)['name.basics.tsv'].replaceAll('Person', name);
  return gzipSync(text.replace(/\\N$/gm, 'x'.repeat(15_000)), { level: 0 });
}

let database;
let project;
let mirror;
beforeAll(async () => {
  database = await createTestDatabase();
});
beforeEach(async () => {
  await forgetEverything(database);
  [project, mirror] = await Promise.all([createProject(database), startMirror(films(TITLES))]);
  await project.writeMart('names', 'select distinct left(primary_name, 3) as name from bronze.bronze_name_basics', {
    name: 'text',
  });
  mirror.put(FILE, names('Ann'));
});
afterEach(() => mirror.close());

const build = (tuning?) => project.execute({ source: mirror.url }, { firstRetryMs: 5, ...tuning });
const published = () => project.rowsOf('imdb.names');
const statuses = () => mirror.requests.filter(({ name }) => name === FILE).map(({ status }) => status);
const restarts = () => project.logs.filter((line) => line.startsWith('The scan will start again'));
const loaded = ({ steps }) => steps.filter(({ name, state }) => /^load/.test(name) && state === 'done');
const stateOf = ({ steps }, name) => steps.find((step) => step.name === name).state;

const COPYING = 'select from pg_stat_progress_copy where datname = current_database() and bytes_processed > 5e5';
const untilCopying = () => until(async () => expect(await query(database.superuserUrl, COPYING)).toHaveLength(1));

/** Starts a build, and resolves once the rows of half a download have reached PostgreSQL. The rest is held back. */
async function buildToHalf({ tuning = {}, nextFaults = [] } = {}) {
  const held = {};
  const hold = (response, reply) => {
    faults.stall(response, reply);
    held.finish = () => response.end(reply.body.subarray(reply.body.length / 2));
    held.reset = () => response.destroy();
  };
  mirror.failNext(FILE, hold, ...nextFaults);
  const ended = build(tuning);
  await untilCopying();
  return { ...held, ended };
}

test('a first run downloads in the order of need, and scans and builds models before the last dump is whole', async () => {
  const { finish, ended } = await buildToHalf();
  const built = `select from ops.model_versions where relation = 'imdb.votes' and is_ready`;
  await until(async () => expect(await database.query(built)).toHaveLength(1));
  finish();
  expect(await ended).toMatchObject({ state: 'published' });
  expect([await published(), restarts()]).toEqual([['Ann'], []]);
  const order = ['title.basics', 'title.ratings', 'title.principals', 'name.basics'];
  expect(mirror.requests.map(({ name }) => name)).toEqual(order.map((name) => `${name}.tsv.gz`));
  expect(loaded(await build())).toEqual([]);
});

test("a night's new dump is scanned as it arrives, and its scan goes on when the download is resumed", async () => {
  await build();
  mirror.put(FILE, names('Bobby'));
  const { reset, ended } = await buildToHalf({ nextFaults: [faults.status(503)] });
  reset();
  expect(loaded(await ended)).toMatchObject([{ subject: 'name.basics', counts: { read: TITLES } }]);
  expect([await published(), statuses(), restarts()]).toEqual([['Bob'], [200, 'fault', 'fault', 206], []]);
  await project.rollBack();
  expect(loaded(await build())).toEqual([]);
  expect(await published()).toEqual(['Ann']);
});

test('no row stays of a version that is replaced in mid-download', async () => {
  const { reset, ended } = await buildToHalf();
  mirror.put(FILE, names('Bob'));
  reset();
  await ended;
  expect([await published(), statuses(), restarts().length]).toEqual([['Bob'], ['fault', 200], 1]);
});

test('no row stays of a version that is withdrawn in mid-download', async () => {
  await build();
  mirror.put(FILE, names('Bobby'), { withEtag: false });
  const { reset, ended } = await buildToHalf();
  mirror.put(FILE, names('Ann'));
  reset();
  expect(await ended).toMatchObject({ state: 'unchanged' });
  expect(loaded(await ended)).toEqual([]);
  expect(await database.query('select from ops.scans where refused')).toEqual([]);
});

test.each([
  ['gives up', 'failed', ({ reset }) => reset(), Array(5).fill(faults.status(500))],
  ['is cancelled', 'cancelled', (_, stop) => stop.abort(), []],
])(
  'a download that %s leaves the rows as they were, and the next run takes it up',
  async (_, state, end, nextFaults) => {
    await build();
    mirror.put(FILE, names('Bobby'));
    const stop = new AbortController();
    const half = await buildToHalf({ tuning: { signal: stop.signal }, nextFaults });
    end(half, stop);
    expect([(await half.ended).state, stateOf(await half.ended, 'load:name.basics')]).toEqual([state, 'stopped']);
    expect(await database.query(`select from staging.name_basics where primary_name like 'Ann%'`)).toHaveLength(TITLES);

    mirror.failNext(FILE);
    await build();
    expect([await published(), statuses().at(-1)]).toEqual([['Bob'], 206]);
  },
);

test.each([
  ['is cut short', () => names('Bobby').subarray(0, -100), /^name\.basics: the gzip file is cut short/],
  ['has shrunk', () => names('Bobby', 170), /^name\.basics shrank: it has 170 rows/],
])(
  'a dump that %s is refused after its scan has begun, and the good one is not scanned again',
  async (_, body, cause) => {
    await build();
    mirror.put(FILE, body());
    const { finish, ended } = await buildToHalf();
    finish();
    expect(await ended).toMatchObject({ state: 'failed', summary: expect.stringMatching(cause) });
    expect(await build()).toMatchObject({ state: 'failed', summary: expect.stringMatching(cause) });
    mirror.put(FILE, names('Ann'));
    expect(loaded(await build())).toEqual([]);
    expect(await published()).toEqual(['Ann']);
  },
);

test('plain dumps that all change in one night are scanned once each, episodes and local titles too', async () => {
  await project.write('moviesgraph.config.json', '{ "episodes": true, "localTitles": { "regions": ["IT"] } }');
  const late = (response, reply) => {
    faults.stall(response, reply);
    setTimeout(() => response.end(reply.body.subarray(reply.body.length / 2)), 50);
  };
  for (const last of [TITLES, TITLES + 1]) {
    const files = {
      ...films(last, (title) => (title.id === last ? { ...title, kind: 'tvEpisode', votes: last } : title)),
      'title.episode.tsv': `tconst\tparentTconst\tseasonNumber\tepisodeNumber\ntt0000${last}\ttt0000001\t1\t1\n`,
      'title.akas.tsv': `${AKAS_HEADER}\ntt0000001\t1\t${'a'.repeat(last)}\tIT\t\\N\t\\N\t\\N\t0\n`,
    };
    for (const [name, text] of Object.entries(files)) {
      mirror.put(`${name}.gz`, text);
      mirror.failNext(`${name}.gz`, late);
    }
    expect([loaded(await build()).length, restarts()]).toEqual([8, []]);
    const staged = await database.query(`
      select tconst, num_votes, length(title)
      from staging.episode_basics join staging.episode_ratings using (tconst), staging.title_akas`);
    expect(staged).toEqual([{ tconst: last, num_votes: last, length: last }]);
  }
  expect(loaded(await build())).toEqual([]);
});

test('no model runs when the last dump is missing', async () => {
  mirror.remove(FILE);
  const run = await build();
  expect([run.state, stateOf(run, 'fetch:name.basics'), stateOf(run, 'prepare')]).toEqual([
    'failed',
    'failed',
    'skipped',
  ]);
});

test('a ZIP file, which cannot be read from its start, is scanned once it is whole', async () => {
  mirror.put(FILE, zipSync({ 'data.tsv': Buffer.from(films(TITLES)['name.basics.tsv']) }));
  mirror.failNext(FILE, (response, reply) => {
    faults.stall(response, reply);
    void until(() => expect(restarts()).toHaveLength(1)).then(() =>
      response.end(reply.body.subarray(reply.body.length / 2)),
    );
  });
  await build();
  expect(await published()).toEqual(['Per']);
});

test('a dump in a folder is scanned before its checksum is recorded, and again if it is overwritten then', async () => {
  await project.setDumps({ ...films(TITLES), 'name.basics.tsv': names('Ann') });
  const { update } = FileStore.prototype;
  const slow = vi.spyOn(FileStore.prototype, 'update').mockImplementation(async function (changes) {
    if (changes.current?.name === 'name.basics.tsv') {
      slow.mockRestore();
      await untilCopying();
      await project.setDumps({ 'name.basics.tsv': names('Bob') });
    }
    return update.call(this, changes);
  });
  onTestFinished(() => slow.mockRestore());
  await project.build();
  expect([await published(), restarts().length]).toEqual([['Bob'], 1]);
});

test('a dump in a folder is not scanned again when it is touched, or put back after a bad one', async () => {
  await project.build();
  await utimes(join(project.dumps, 'title.basics.tsv'), 1000, 1000);
  expect(loaded(await project.build())).toEqual([]);
  await project.setDumps(films(5));
  expect(await project.execute()).toMatchObject({ state: 'failed' });
  await project.setVotes(10);
  expect(loaded(await project.build())).toEqual([]);
});
