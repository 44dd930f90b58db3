import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withClient } from '../../db/connections.ts';

/** Starts the tests' own PostgreSQL, and compiles the command that they run. */
export default async function setup(project) {
  // The tests' mirrors are local, and out of the reach of a developer's proxy.
  for (const name of Object.keys(process.env)) if (/^https?_proxy$/i.test(name)) delete process.env[name];
  execFileSync(process.execPath, ['scripts/build.js', 'server']);
  // The compiled copy, whose watchdog plain Node can run if the tests are killed.
  const { openPrivateDatabase } = await import(
    new URL('../../dist/db/cluster/private-database.js', import.meta.url).href
  );
  const folder = await mkdtemp(join(tmpdir(), 'moviesgraph-tests-'));
  const server = await openPrivateDatabase(folder, console.error);

  // As on a managed server, the databases' owner is no superuser.
  const owner = Object.assign(new URL(server.url), { username: 'test_owner', password: randomUUID() });
  await withClient(server.url, async (client) => {
    await client.query(`create role test_owner login createrole password '${owner.password}'`);
    await client.query('alter system set fsync = off');
    await client.query('select pg_reload_conf()');
  });
  project.provide('server', { superuserUrl: server.url, ownerUrl: owner.href, folder });

  return async () => {
    await server.close();
    await rm(folder, { recursive: true, force: true });
  };
}
