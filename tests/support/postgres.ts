import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { findBinaries } from '../../db/cluster/binaries.ts';
import { handOver, launch } from '../../db/cluster/launch.ts';
import { query } from './database.ts';
import { freePort } from './ports.ts';
import { createFolder } from './workspace.ts';

export const program = (name) => join(findBinaries().folder, name);

async function startServer(folder, { user, password }, args) {
  const port = await freePort();
  const server = launch(program('postgres'), folder, (at) => [
    ...['-D', `${at}/data`, '-h', '127.0.0.1', '-p', String(port), '-k', '', '-c', 'fsync=off'],
    ...args,
  ]);
  onTestFinished(async () => {
    server.process.kill('SIGQUIT');
    await server.failure;
  });
  const urlOf = (database) => `postgresql://${user}:${password}@127.0.0.1:${port}/${database}`;
  await vi.waitFor(() => query(urlOf('postgres'), 'select'), 30_000);
  return { user, password, port, urlOf };
}

async function makeCluster(name, args, files = {}) {
  const folder = await createFolder();
  for (const [file, content] of Object.entries(files)) await writeFile(join(folder, file), content, { mode: 0o600 });
  handOver(folder);
  const failure = await launch(program(name), folder, (at) => ['-D', `${at}/data`, '--no-sync', ...args(at)]).failure;
  if (failure !== null) throw new Error(failure);
  return folder;
}

/** A server for one test, set up as an administrator would and not by MoviesGraph. */
export async function startPostgres({
  user = 'admin',
  password = 'secret',
  initdb = ['--encoding=UTF8'],
  args = [],
  /** Put beside the server's data folder. */
  files = {},
} = {}) {
  const folder = await makeCluster('initdb', (at) => ['-U', user, `--pwfile=${at}/password`, ...initdb], {
    password,
    ...files,
  });
  return startServer(folder, { user, password }, args);
}

export async function startReplicaOf(primary) {
  const folder = await makeCluster('pg_basebackup', () => [
    '-d',
    primary.urlOf('postgres'),
    '--write-recovery-conf',
    '--checkpoint=fast',
  ]);
  return startServer(folder, primary, []);
}
