import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createEmptyDatabase, query } from '../support/database.ts';
import { createWorkspace } from '../support/workspace.ts';
import { lastLine, startWebhook, until } from './night.ts';

// An engineer's first day, in order: a table, a paged API and a file without ids feed one mart, on three schedules.

const MATRIX = 133093;
let workspace;
let shop;
let hook;
const workers = [];
const reviews = { isUp: true, pages: [[{ id: 1, film: 'tt0133093' }], [{ id: 2, film: 'tt0133093' }]] };
const api = createServer(({ url }, response) => {
  const page = Number(url.split('=')[1] ?? 0);
  const next = page + 1 < reviews.pages.length ? `/reviews?page=${page + 1}` : null;
  response.writeHead(reviews.isUp ? 200 : 403, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ results: reviews.pages[page], next }));
});

beforeAll(async () => {
  [workspace, shop, hook] = await Promise.all([createWorkspace(), createEmptyDatabase(), startWebhook()]);
  await once(api.listen(0, '127.0.0.1'), 'listening');
  await query(
    shop.url,
    `create table sales (id int primary key, film text); insert into sales values (1, 'tt0133093')`,
  );
  await workspace.write('shelf.csv', 'film,year\nThe Matrix,1999\n');
  await workspace.write('moviesgraph.config.json', JSON.stringify({ notify: { url: hook.url } }));
  const add = (hour, ...args) => workspace.succeed(['source', 'add', ...args, '--schedule', `0 ${hour} 29 2 *`]);
  await add(1, shop.url, '--table', 'sales');
  await add(2, `http://127.0.0.1:${api.address().port}/reviews`);
  await add(3, 'shelf.csv', '--match', 'film,year');
  await workspace.write(
    'models/gold/interest.sql',
    `select title_id,
       (select count(*) from bronze.bronze_sales where film = title_id) as sales,
       (select count(*) from bronze.bronze_reviews where film = title_id) as reviews
     from silver.silver_shelf`,
  );
  await workspace.write(
    'models/gold/interest.yaml',
    `{ grain: one row per title on the shelf, key: [title_id],
       columns: { title_id: { type: bigint }, sales: { type: bigint }, reviews: { type: bigint } } }`,
  );
});
afterAll(() => Promise.all([...workers.map((worker) => worker.stop()), hook.close(), api.close()]));

function startWorker() {
  workers.push(workspace.spawn(['worker', '--cron', '0 0 29 2 *', '--console-port', '0']));
  return workers.at(-1);
}

async function reschedule(source, cron) {
  const file = `sources/${source}.yaml`;
  const contract = await readFile(join(workspace.folder, file), 'utf8');
  await workspace.write(file, contract.replace(/^schedule:.*/m, `schedule: "${cron}"`));
}

const interest = () => workspace.database.query('select * from imdb.interest', [], 'bi');

test('a new worker fetches all three in one run', async () => {
  await startWorker().waitFor(/Next build: /);
  expect(await interest()).toEqual([{ title_id: MATRIX, sales: 1, reviews: 2 }]);
  expect(await workspace.database.query('select state from ops.runs')).toEqual([{ state: 'published' }]);
});

test('when one source stops, the others go on at their edited times, and one notice arrives', async () => {
  const standby = startWorker();
  reviews.isUp = false;
  await query(shop.url, `insert into sales values (2, 'tt0133093')`);
  await Promise.all([reschedule('reviews', '*/4 * * * * *'), reschedule('sales', '*/5 * * * * *')]);

  await until(async () => expect(await interest()).toEqual([{ title_id: MATRIX, sales: 2, reviews: 2 }]));
  await reschedule('sales', '0 1 29 2 *');
  await until(() => expect(hook.calls).toMatchObject([{ event: 'partial', run: { staleSources: ['reviews'] } }]));
  const rebuilt = `select distinct subject from ops.steps join ops.runs on id = run_id
    where only_sources = '{sales}' and steps.state = 'done' and subject is not null order by 1`;
  const subjects = async () => (await workspace.database.query(rebuilt)).map(({ subject }) => subject);
  await until(async () => expect(await subjects()).toEqual(['bronze_sales', 'interest', 'sales']));
  await standby.waitFor(/stands by/);
});

test('the standby takes over from a worker that is killed, and tells of the recovery', async () => {
  await workers[0].stop('SIGKILL');
  Object.assign(reviews, { isUp: true, pages: [...reviews.pages, [{ id: 3, film: 'tt0133093' }]] });
  await until(() => expect(hook.calls.map(({ event }) => event)).toEqual(['partial', 'recovered']));
  expect(await interest()).toEqual([{ title_id: MATRIX, sales: 2, reviews: 3 }]);
  expect((await workers[1].stop()).code).toBe(0);
});

test('a partial build exits 1 while a mart reads the source that failed, and 0 once only a draft does', async () => {
  reviews.isUp = false;
  const { code, stderr } = await workspace.run(['build', '--only', 'reviews']);
  expect([code, lastLine(stderr)]).toEqual([1, expect.stringMatching(/^reviews: .* 403 /)]);
  expect(stderr).toContain('Not up to date: imdb.interest.');

  await workspace.write(
    'models/gold/interest.sql',
    'select title_id, 0::bigint as sales, 0::bigint as reviews from silver.silver_shelf',
  );
  const run = JSON.parse((await workspace.succeed(['build', '--json'])).stdout);
  expect(run).toMatchObject({ state: 'partial', staleSources: ['reviews'], staleMarts: [] });
  expect(await interest()).toEqual([{ title_id: MATRIX, sales: 0, reviews: 0 }]);
});
