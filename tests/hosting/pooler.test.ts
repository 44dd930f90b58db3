import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { handOver, launch } from '../../db/cluster/launch.ts';
import { urlAs } from '../../db/connections.ts';
import { setUpDatabase } from '../../db/setup/set-up-database.ts';
import { findPgBouncer } from '../../scripts/pgbouncer.ts';
import { publish, serve } from '../api/serve.ts';
import { query } from '../support/database.ts';
import { freePort } from '../support/ports.ts';
import { createFolder, createWorkspace } from '../support/workspace.ts';

const edition = (name) => ({
  titles: [1, 2].map((id) => ({ id, name: `${name} film ${id}` })),
  people: [1, 2].map((id) => ({ id, name: `${name} actor ${id}` })),
  credits: [1, 2].flatMap((title) => [1, 2].map((person) => ({ title, person }))),
});
const PATHS = ['/people/nm0000001/neighbourhood', '/paths?from=nm0000001&to=nm0000002', '/search?q=film'];

let workspace;
let database;
beforeAll(async () => {
  workspace = await createWorkspace();
  ({ database } = workspace);
  // As docs/hosting.md has an administrator do.
  await query(
    database.superuserUrl,
    `create role pooler_${database.name} login password 'pooler';
     grant connect on database ${database.name} to pooler_${database.name};
     create function public.pooler_lookup(name) returns table (usename name, passwd text)
       language sql security definer as 'select usename, passwd from pg_catalog.pg_shadow where usename = $1';
     revoke all on function public.pooler_lookup from public;
     grant execute on function public.pooler_lookup to pooler_${database.name}`,
  );
});

/** A real PgBouncer in front of the database. Returns what makes a URL lead through it. */
async function startPooler(settings) {
  const [folder, port] = [await createFolder(), await freePort()];
  await writeFile(join(folder, 'users.txt'), `"pooler_${database.name}" "pooler"\n`);
  const config = (at) => `[databases]
* = host=127.0.0.1 port=${new URL(database.url).port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = ${at}/users.txt
auth_user = pooler_${database.name}
auth_query = select * from public.pooler_lookup($1)
default_pool_size = 40
${settings}\n`;
  await writeFile(join(folder, 'pooler.ini'), config(process.getuid() === 0 ? '/proc/self/fd/3' : folder));
  handOver(folder);
  const pooler = launch(findPgBouncer(), folder, (at) => [`${at}/pooler.ini`]);
  onTestFinished(async () => {
    pooler.process.kill('SIGKILL');
    await pooler.failure;
  });
  const through = (url) => Object.assign(new URL(url), { port }).href;
  await vi.waitFor(() => query(through(database.url), 'select'), 10_000);
  return through;
}

test('a build through a pooler in session mode acts as its roles, though the pooler drops options', async () => {
  const through = await startPooler('pool_mode = session\nignore_startup_parameters = options');
  const DATABASE_URL = through(database.url);
  await publish(edition('First'), { ...workspace, succeed: (args) => workspace.succeed(args, { DATABASE_URL }) });
  expect(await query(urlAs({ urls: { owner: DATABASE_URL } }, 'loader'), 'select user')).toEqual([
    { user: 'moviesgraph_loader' },
  ]);
  expect(await database.query(`select tablename from pg_tables where tableowner = 'test_owner'`)).toEqual([]);
});

test.each([
  ['session', 'Second'],
  ['transaction', 'Third'],
])('in %s mode, no request fails across a publish', async (mode, next) => {
  const through = await startPooler(`pool_mode = ${mode}\nserver_round_robin = 1`);
  const api = await serve({ urls: { api: through(database.urls.api) } });
  const askAll = () => Promise.all([...PATHS, ...PATHS, ...PATHS].map((path) => api.request(`/api/v1${path}`)));
  const statuses = new Set((await askAll()).map(({ statusCode }) => statusCode));
  await publish(edition(next), workspace);
  // The pooler must log in afresh, with the secret that it learnt before the build.
  await query(database.superuserUrl, 'select pg_terminate_backend(pid) from pg_stat_activity where usename = $1', [
    new URL(database.urls.api).username,
  ]);
  await vi.waitFor(async () => expect((await askAll()).every(({ body }) => body.includes(next))).toBe(true), 10_000);
  for (let round = 0; round < 10; round++) for (const { statusCode } of await askAll()) statuses.add(statusCode);
  await api.server.close();
  expect([...statuses]).toEqual([200]);
});

test.each([0, 1])('the pipeline names a pooler in transaction mode (round robin: %i)', async (roundRobin) => {
  const through = await startPooler(`pool_mode = transaction\nserver_round_robin = ${roundRobin}`);
  await Promise.all([1, 2].map(() => query(through(database.url), 'select pg_sleep(0.05)')));
  await expect(setUpDatabase(through(database.url))).rejects.toThrow(/pooler in transaction mode, such as PgBouncer/);
});

test('a pooler that refuses the options in a URL is named at once', async () => {
  const url = new URL((await startPooler('pool_mode = session'))(database.url));
  url.searchParams.set('options', '-c geqo=off');
  await expect(setUpDatabase(url.href)).rejects.toThrow(/a connection pooler, such as PgBouncer, refuses a setting/);
});
