import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { replaceFile } from '../replace-file.ts';
import { type Cluster, choosePort, readSetting } from './cluster.ts';
import { launch, launchFailure } from './launch.ts';
import { tunedSettings } from './tuning.ts';

export const POLL_MS = 20;

/** Tells this folder's server from that of a copy of the folder, which has the same port and password. */
export const serverName = ({ folder }: Cluster): string => `moviesgraph-${hash('sha256', folder).slice(0, 12)}`;

/** The server that PostgreSQL's own lock file names, if that process lives. */
export async function runningServer({ folder }: Cluster): Promise<{ pid: number; ready: boolean } | null> {
  try {
    const lines = (await readFile(join(folder, 'data/postmaster.pid'), 'utf8')).split('\n');
    const pid = Number.parseInt(lines[0] ?? '', 10);
    process.kill(pid, 0);
    return { pid, ready: lines[7]?.trim() === 'ready' };
  } catch {
    return null;
  }
}

async function writeTuning({ folder }: Cluster): Promise<void> {
  const lines = Object.entries(tunedSettings()).map(([name, value]) => `${name} = '${value}'\n`);
  const heading = '# Written at every start. Use ALTER SYSTEM to override a setting.\n';
  await replaceFile(join(folder, 'tuning.conf'), heading + lines.join(''), 0o644);
}

/** One attempt. False when another one holds the folder, or the port had to be changed. */
export async function startServer(cluster: Cluster, notify: (message: string) => void): Promise<boolean> {
  const { folder, binaries } = cluster;
  await writeTuning(cluster);
  const port = await readSetting(cluster, 'port');
  const server = launch(join(binaries.folder, 'postgres'), folder, (at) => [
    ...['-D', `${at}/data`, '-h', '127.0.0.1', '-p', port, '-k', ''],
    ...['-c', `cluster_name=${serverName(cluster)}`],
  ]);
  server.process.unref();

  let failure: string | null | undefined;
  do {
    failure = await Promise.race([server.failure, sleep(POLL_MS, undefined)]);
    const running = await runningServer(cluster);
    if (running?.ready && running.pid === server.process.pid) return true;
  } while (failure === undefined);

  if (failure === null || /lock file "[^"]*" (already exists|is empty)|shared memory block .* in use/.test(failure)) {
    await sleep(200);
  } else if (/Address already in use/.test(failure)) {
    notify(`Another program has taken port ${port}, so the private database moves: "moviesgraph db url" says where.`);
    await choosePort(folder);
  } else throw launchFailure('Starting PostgreSQL', folder, failure);
  return false;
}

export async function stopServer(cluster: Cluster): Promise<void> {
  const server = await runningServer(cluster);
  if (!server) return;
  // SIGINT is PostgreSQL's fast shutdown: it ends the sessions and writes a checkpoint.
  process.kill(server.pid, 'SIGINT');
  while ((await runningServer(cluster))?.pid === server.pid) await sleep(POLL_MS);
}
