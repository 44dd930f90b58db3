import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../db/open-database.ts';
import { query } from '../support/database.ts';
import { createFolder, workspaceIn } from '../support/workspace.ts';
import { blockWrites, countTitles, until } from './night.ts';

async function crashPostgres(dataDir) {
  const [major] = await readdir(join(dataDir, 'postgres'));
  const pidFile = await readFile(join(dataDir, 'postgres', major, 'data/postmaster.pid'), 'utf8');
  process.kill(Number.parseInt(pidFile, 10), 'SIGQUIT');
}

test('when PostgreSQL crashes mid-run, that build and the one waiting for it both end well', async () => {
  const workspace = workspaceIn(await createFolder());
  const { urls, close } = await openDatabase({ dataDir: workspace.dataDir, notify() {} });
  onTestFinished(close);

  // By the publish, the crash costs the most: it empties every unlogged table.
  const trap = await blockWrites(urls.owner, 'imdb.build');
  const running = workspace.spawn(['build']);
  await trap.reached();
  const waiting = workspace.spawn(['build']);
  await waiting.waitFor(/Waiting for run 1/);
  await crashPostgres(workspace.dataDir);

  expect(await running.exited).toMatchObject({ code: 0, stderr: expect.stringContaining('taken up again') });
  expect((await waiting.exited).code).toBe(0);
  const states = (await query(urls.owner, 'select state from ops.run_states order by id')).map(({ state }) => state);
  expect(states).toEqual(['interrupted', 'published', 'unchanged']);
  const [{ counts }] = await query(urls.bi, 'select counts from imdb.build');
  expect(counts.titles).toBeGreaterThan(200);
  expect(await countTitles(urls.bi)).toBe(counts.titles);
});

test('a worker outlives a crash of PostgreSQL, and builds what it was building', async () => {
  const workspace = workspaceIn(await createFolder());
  const { urls, close } = await openDatabase({ dataDir: workspace.dataDir, notify() {} });
  onTestFinished(close);
  const trap = await blockWrites(urls.owner, 'ops.loads');
  const worker = workspace.spawn(['worker', '--cron', '0 0 29 2 *', '--console-port', '0']);
  onTestFinished(() => worker.stop());
  await trap.reached();
  await crashPostgres(workspace.dataDir);

  await worker.waitFor(/Published .*Next build/s);
  await until(async () => expect(await countTitles(urls.bi)).toBeGreaterThan(200));
  expect((await worker.stop()).code).toBe(0);
});
