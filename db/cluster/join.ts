import pg from 'pg';
import { connect, WRONG_PASSWORD } from '../connections.ts';
import { LOCKS } from '../locks.ts';
import { type Cluster, clusterUrl, damagedCluster } from './cluster.ts';
import { runningServer, serverName, startServer, stopServer } from './server.ts';

const PATIENCE_MS = 120_000;

/** A server answers, and no amount of waiting will change what it says. */
class Refused extends Error {}

async function tryToJoin(cluster: Cluster): Promise<pg.Client> {
  const client = await connect(await clusterUrl(cluster, 'postgres')).catch((error: unknown) => {
    if (!(error instanceof pg.DatabaseError && error.code === WRONG_PASSWORD)) throw error;
    throw new Refused(damagedCluster(cluster, 'it refuses the password in its "password" file').message);
  });
  try {
    await client.query('select pg_advisory_lock_shared($1)', [LOCKS.cluster]);
    const { rows } = await client.query<{ cluster_name: string }>('show cluster_name');
    // A server that an operator started by hand has no name.
    if (['', serverName(cluster)].includes(rows[0]?.cluster_name ?? '')) return client;
    throw new Refused(`${cluster.folder} is a copy of a folder whose PostgreSQL is still running: stop that first.`);
  } catch (error) {
    await client.end();
    throw error;
  }
}

/** A connection that holds the cluster's shared lock. The server is started if need be. */
export async function joinCluster(
  cluster: Cluster,
  notify: (message: string) => void,
  signal?: AbortSignal,
): Promise<pg.Client> {
  const deadline = Date.now() + PATIENCE_MS;
  let obstacle = new Error('another server holds its folder');
  let started = false;
  while (Date.now() < deadline) {
    signal?.throwIfAborted();
    try {
      if ((await runningServer(cluster))?.ready) return await tryToJoin(cluster);
    } catch (error) {
      // Not the first time: a lock file that outlived a crash may lead to some other server.
      if (error instanceof Refused && (started || obstacle instanceof Refused)) {
        if (started) await stopServer(cluster);
        throw error;
      }
      obstacle = error as Error;
    }
    started = await startServer(cluster, notify);
  }
  throw new Error(`The private PostgreSQL in ${cluster.folder} does not answer (${obstacle.message}): see server.log.`);
}
