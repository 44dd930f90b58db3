// Every command that uses the private cluster holds one shared advisory lock on it. Whoever can take that lock
// exclusively is the last, and stops the server; a command that arrives just then waits and starts it again.
import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type pg from 'pg';
import { siblingScript } from '../../core/sibling-script.ts';
import { withClient } from '../connections.ts';
import { LOCKS } from '../locks.ts';
import { type Cluster, clusterUrl } from './cluster.ts';
import { joinCluster } from './join.ts';
import { runningServer, serverName, stopServer } from './server.ts';

/** Time for an operator's own restart, or PostgreSQL's crash recovery, before a command starts the server itself. */
const RESTART_GRACE_MS = 3000;

export async function stopIfUnused(cluster: Cluster): Promise<void> {
  if (!(await runningServer(cluster))) return;
  await withClient(await clusterUrl(cluster, 'postgres'), async (client) => {
    const { rows } = await client.query<{ last: boolean }>(
      `select pg_try_advisory_lock($1) and current_setting('cluster_name') in ('', $2) as last`,
      [LOCKS.cluster, serverName(cluster)],
    );
    if (rows[0]?.last) await stopServer(cluster);
  });
}

/** A shell that waits on a pipe: told nothing before the pipe closes, it knows that this process was killed. */
function postWatchdog(cluster: Cluster): () => void {
  const script = fileURLToPath(siblingScript('watchdog', import.meta.url));
  const command = [process.execPath, ...process.execArgv, script, JSON.stringify(cluster)];
  const shell = spawn('/bin/sh', ['-c', 'read _ || exec "$@"', 'moviesgraph-watchdog', ...command], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  shell.unref();
  shell.stdin.on('error', () => {});
  return () => shell.stdin.end('\n');
}

/** Keeps the cluster running, through its restarts too, until the returned function is called. */
export async function leaseCluster(
  cluster: Cluster,
  notify: (message: string) => void,
  signal?: AbortSignal,
): Promise<() => Promise<void>> {
  const dismissWatchdog = postWatchdog(cluster);
  const released = new AbortController();
  let held: Promise<pg.Client | null>;

  const hold = (client: pg.Client): pg.Client =>
    client.once('end', () => {
      if (!released.signal.aborted) held = rejoin();
    });
  async function rejoin(): Promise<pg.Client | null> {
    while (!released.signal.aborted) {
      try {
        await sleep(RESTART_GRACE_MS, undefined, { signal: released.signal });
        return hold(await joinCluster(cluster, notify, released.signal));
      } catch (error) {
        if (!released.signal.aborted) notify((error as Error).message);
      }
    }
    return null;
  }
  async function release(): Promise<void> {
    released.abort();
    const client = await held;
    // Closing alone would free the lock only once the server noticed. Errors here mean that it is already going down.
    await client?.query('select pg_advisory_unlock_all()').catch(() => {});
    await client?.end();
    await stopIfUnused(cluster).catch(() => {});
    dismissWatchdog();
  }

  const first = joinCluster(cluster, notify, signal).then(hold);
  held = first.catch(() => null);
  await first.catch(async (error: unknown) => {
    await release();
    throw error;
  });
  return release;
}
