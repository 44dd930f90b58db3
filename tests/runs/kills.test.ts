import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { faults, startMirror } from '../support/mirror.ts';
import { createWorkspace } from '../support/workspace.ts';
import { blockWrites, snapshotOf, until } from './night.ts';

let workspace;
let mirror;
let server;
let api;
let size = 20;
beforeAll(async () => {
  [workspace, mirror] = await Promise.all([createWorkspace(), startMirror(snapshotOf(size))]);
  await workspace.succeed(['build', '--source', mirror.url]);
  server = workspace.spawn(['serve', '--port', '0']);
  api = `${(await server.waitFor(/Explorer +(\S+)\s/))[1]}/api/v1`;
});
afterAll(() => Promise.all([server.stop(), mirror.close()]));

const sql = (text) => workspace.database.query(text);
const servedTitles = async () => (await (await fetch(`${api}/meta`)).json()).counts.titles;

/** Asks the API and the views, over and over, until the returned function is called for what went wrong. */
function keepAsking() {
  let isAsking = true;
  const failures = [];
  const asking = (async () => {
    while (isAsking) {
      for (const path of ['/titles/tt0000001/neighbourhood', '/search?q=title', '/meta']) {
        const response = await fetch(api + path);
        if (!response.ok) failures.push(await response.text());
        else await response.arrayBuffer();
      }
      await workspace.database.query('select from imdb.titles', [], 'bi').catch((error) => failures.push(error));
      await sleep(50);
    }
  })();
  return async () => {
    isAsking = false;
    await asking;
    return failures;
  };
}

function stallDownload() {
  mirror.failNext('title.principals.tsv.gz', faults.stall);
  const scans = `select from pg_locks join pg_database on database = pg_database.oid
    where datname = current_database() and relation = 'staging.title_principals'::regclass
      and mode = 'AccessExclusiveLock'`;
  const waiting = async () => (await sql(scans)).length;
  return { reached: () => until(async () => expect(await waiting()).toBe(1)), waiting, release() {} };
}

const blocking = (table) => () => blockWrites(workspace.database.url, table);

async function killAt(hold, args = []) {
  const trap = await hold();
  const build = workspace.spawn(['build', ...args]);
  await trap.reached(build);
  await build.stop('SIGKILL');
  // Its SQL ends by itself, though what it waits for is still held.
  await until(async () => expect(await trap.waiting()).toBe(0));
  await trap.release();
}

const takeUp = async () => JSON.parse((await workspace.succeed(['build', '--json'])).stdout);
const redone = ({ steps }) => steps.filter(({ state }) => state === 'done').map(({ name }) => name);

test.each([
  ['a download and its scan', stallDownload, /^(fetch|load):title.basics/],
  ['a load', blocking('staging.name_basics'), /^(fetch|load):title.(basics|principals)/],
  ['a model', blocking('ops.model_versions'), /^(fetch|load):title.basics/],
  ['the publish', blocking('imdb.build'), /^(fetch|load|model):/],
])('killed in %s, no reader notices, and the next build goes on from there', async (_, hold, finished) => {
  const stopAsking = keepAsking();
  mirror.putSnapshot(snapshotOf(++size));
  await killAt(hold);
  expect(await servedTitles()).toBe(size - 1);
  const [killed] = await sql('select id, state from ops.run_states order by id desc');
  expect(killed.state).toBe('interrupted');

  const run = await takeUp();
  expect(run).toMatchObject({ state: 'published', follows: killed.id });
  expect(redone(run).filter((name) => finished.test(name))).toEqual([]);
  await until(async () => expect(await servedTitles()).toBe(size));
  expect(await stopAsking()).toEqual([]);
});

test('work that a killed run finished is redone when its files have changed since', async () => {
  mirror.putSnapshot(snapshotOf(++size));
  await killAt(blocking('imdb.build'));
  mirror.putSnapshot(snapshotOf(++size));
  await takeUp();
  expect(await sql('select count(*) from imdb.titles')).toEqual([{ count: size }]);
});

test('nothing half-built has piled up: each mart has its published table and the previous one', async () => {
  const tables = await sql(`select from pg_tables where schemaname = 'imdb' and tablename like 'titles\\_\\_%'`);
  expect(tables).toHaveLength(2);
  expect(await sql('select table_name from ops.model_versions where not is_ready')).toEqual([]);
});
