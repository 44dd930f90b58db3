import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { query } from '../support/database.ts';
import { startPostgres, startReplicaOf } from '../support/postgres.ts';
import { writeSnapshot } from '../support/snapshot.ts';
import { createFolder, workspaceIn } from '../support/workspace.ts';

const edition = (name) => ({
  titles: [1, 2].map((id) => ({ id, name: `${name} film ${id}` })),
  people: [1, 2].map((id) => ({ id, name: `${name} actor ${id}` })),
  credits: [1, 2].flatMap((title) => [1, 2].map((person) => ({ title, person }))),
});
const PATHS = ['/people/nm0000001/neighbourhood', '/paths?from=nm0000001&to=nm0000002', '/search?q=film'];

test('servers on a streaming replica answer through publishes and a rollback, and all follow them', async () => {
  const primary = await startPostgres();
  await query(primary.urlOf('postgres'), 'create database films');
  const workspace = workspaceIn(await createFolder(), { url: primary.urlOf('films') });
  const publish = async (name) =>
    workspace.succeed(['build', '--source', await writeSnapshot(join(workspace.folder, 'dumps'), edition(name))]);
  await publish('First');

  const replica = await startReplicaOf(primary);
  const reader = new URL((await workspace.succeed(['db', 'url', '--role', 'api'])).stdout);
  reader.port = replica.port;
  expect(await query(reader.href, 'select pg_is_in_recovery() as standby')).toEqual([{ standby: true }]);

  const problems = [];
  const serving = [];
  let asking = true;
  const clients = [0, 1, 2].map(async (index) => {
    const server = workspace.spawn(['serve', '--port', '0'], { API_DATABASE_URL: reader.href, DATABASE_URL: '' });
    onTestFinished(() => server.stop());
    const [, url] = await server.waitFor(/Explorer +(\S+)\n/);
    for (let turn = 0; asking; turn++) {
      const response = await fetch(`${url}/api/v1${PATHS[turn % PATHS.length]}`);
      const body = await response.text();
      const editions = new Set(body.match(/First|Second|Third/g));
      if (response.status !== 200 || editions.size !== 1) problems.push(body);
      [serving[index]] = editions;
      await sleep(25);
    }
  });
  const allServe = (name) => vi.waitFor(() => expect(serving).toEqual([name, name, name]), 30_000);

  try {
    await allServe('First');
    // The third publish also drops the first one's tables.
    for (const name of ['Second', 'Third']) {
      await publish(name);
      await allServe(name);
    }
    await workspace.succeed(['rollback']);
    await allServe('Second');
  } finally {
    asking = false;
    await Promise.all(clients);
  }
  expect(problems).toEqual([]);
});
