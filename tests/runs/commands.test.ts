import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeLastBuild } from '../../pipeline/ingest/last-build.ts';
import { faults, startMirror } from '../support/mirror.ts';
import { createWorkspace } from '../support/workspace.ts';
import { countTitles, lastLine, snapshotOf, until } from './night.ts';

// One operator's week, in order: each test starts from what the one before it left.

const PASSWORD = 'open-sesame';
let workspace;
let mirror;
beforeAll(async () => {
  [workspace, mirror] = await Promise.all([createWorkspace(), startMirror(snapshotOf(20))]);
});
afterAll(() => mirror.close());

const titles = () => countTitles(workspace.database.urls.bi);
const json = async (...args) => JSON.parse((await workspace.succeed([...args, '--json'])).stdout);
const changedSteps = ({ steps }) => steps.filter(({ state }) => state === 'done').map(({ name }) => name);

/** Starts a build whose download is answered only on `letGo`. */
async function startHeldBuild() {
  let letGo;
  mirror.failNext('title.basics.tsv.gz', (response, { status, headers, body }) => {
    letGo = () => response.writeHead(status, headers).end(body);
  });
  const build = workspace.spawn(['build']);
  await until(() => expect(letGo).toBeDefined());
  return { build, letGo };
}

test("a refused file fails the run with its source and cause, and retry goes on with the mirror's login", async () => {
  mirror.failNext('name.basics.tsv.gz', faults.body('<html>Back soon</html>'));
  const failed = await workspace.run(['build', '--source', mirror.url.replace('//', `//ann:${PASSWORD}@`)]);
  expect(failed.code).toBe(1);
  expect(lastLine(failed.stderr)).toMatch(/name\.basics.*(web|HTML) page/);

  const shown = await workspace.succeed(['runs', '1']);
  expect(shown.stdout).toMatch(/name\.basics +failed/);
  expect(lastLine(shown.stdout)).toBe(lastLine(failed.stderr));

  mirror.failNext('name.basics.tsv.gz', faults.status(503));
  const retried = await json('retry');
  expect(retried).toMatchObject({ id: 2, follows: 1, state: 'published', source: mirror.url });
  expect(retried.steps.find(({ name }) => name === 'fetch:name.basics').attempts).toHaveLength(2);
  expect(mirror.requests.at(-1).headers.authorization).toBe(`Basic ${btoa(`ann:${PASSWORD}`)}`);
  expect(JSON.stringify([failed, shown, retried])).not.toContain(PASSWORD);
  expect(await titles()).toBe(20);
});

test('a rollback with nothing to go back to says so, and is no failed run', async () => {
  const { code, stderr } = await workspace.run(['rollback']);
  expect([code, lastLine(stderr)]).toEqual([1, expect.stringMatching(/^There is no earlier build/)]);
  expect((await json('runs'))[0]).toMatchObject({ id: 2, state: 'published' });
});

test('of two builds at once, the second says whom it waits for, and then finds nothing changed', async () => {
  mirror.putSnapshot(snapshotOf(21));
  const { build: first, letGo } = await startHeldBuild();
  const second = workspace.spawn(['build', '--json']);
  await second.waitFor(new RegExp(`Waiting for run 3, a build by process ${first.pid} on `));
  letGo();

  expect(await first.exited).toMatchObject({ code: 0, stdout: expect.stringContaining('Published 21 titles') });
  const run = JSON.parse((await second.exited).stdout);
  expect(run).toMatchObject({ state: 'unchanged', summary: expect.stringMatching(/nothing changed/i) });
  expect(changedSteps(run)).toEqual([]);
  expect(mirror.requests.slice(-4).map(({ status }) => status)).toEqual([304, 304, 304, 304]);
});

test('after a rollback, the same snapshot is not published again unless asked', async () => {
  expect(await json('rollback')).toMatchObject({ state: 'rolled-back' });
  expect(await titles()).toBe(20);
  expect((await workspace.succeed(['build'])).stdout).toMatch(/rolled back/);
  expect(await titles()).toBe(20);
  await workspace.succeed(['build', '--republish', '--select', 'titles+']);
  expect(await titles()).toBe(21);
});

test('Ctrl-C cancels the run, and leaves no connection open', async () => {
  mirror.putSnapshot(snapshotOf(22));
  mirror.failNext('title.principals.tsv.gz', faults.stall);
  const build = workspace.spawn(['build']);
  await build.waitFor(/✓ load:title.basics/);
  expect((await build.stop('SIGINT')).code).toBe(1);

  const sessions = 'select from pg_stat_activity where datname = current_database() and usename = user';
  await until(async () => expect(await workspace.database.query(sessions)).toHaveLength(1));
  expect((await json('runs'))[0].state).toBe('cancelled');
  expect(await titles()).toBe(21);
});

test('a rollback that waits for a publish does not bring back the build that it was to undo', async () => {
  const { build, letGo } = await startHeldBuild();
  const rollback = workspace.spawn(['rollback']);
  await rollback.waitFor(/Waiting for run/);
  letGo();
  expect((await build.exited).code).toBe(0);
  expect(await rollback.exited).toMatchObject({ code: 1, stderr: expect.stringContaining('no longer the one being') });
  expect(await titles()).toBe(22);
});

test('a config that cannot be read is a failed run in the history', async () => {
  const config = await workspace.write('broken.json', '{');
  const { code, stdout, stderr } = await workspace.run(['build', '--json', '--config', config]);
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ state: 'failed', summary: lastLine(stderr), steps: [] });
  expect(lastLine(stderr)).toContain('broken.json');
});

test.each([
  ['--select', 'titels+', /^There is no model named "titels"/],
  ['--only', 'awrds', /^There is no source "awrds" to fetch/],
  ['--source', 'dumsp', /^There is no folder .*dumsp:/],
  ['--config', 'confgi.json', /^There is no config file .*confgi\.json:/],
])('a mistyped %s is refused, and is no failed run', async (flag, value, message) => {
  const history = () => workspace.database.query('select id from ops.runs order by id');
  const before = await history();
  expect(await workspace.run(['build', flag, value])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(message),
  });
  expect(await history()).toEqual(before);
});

test('the folder of the last build, once it has vanished, is a failed run', async () => {
  const source = join(workspace.folder, 'unmounted');
  await writeLastBuild(workspace.dataDir, { source, configFile: null });
  const { stdout } = await workspace.run(['build', '--json', '--source', source]);
  expect(JSON.parse(stdout)).toMatchObject({ state: 'failed', summary: expect.stringContaining('does not exist') });
});

test.each([
  [['retry', '2'], 1, /run 2 has not failed/],
  [['retry', '1'], 1, /Run 1 is older than the build being served.*--yes/],
  [['runs', '999'], 1, /no run 999/],
  [['runs', 'latest'], 2, /number of a run/],
  [['worker', '--cron', 'nightly'], 2, /not a schedule/],
])('%j exits %i and says why', async (args, code, message) => {
  expect(await workspace.run(args)).toMatchObject({ code, stderr: expect.stringMatching(message) });
});
