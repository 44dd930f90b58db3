import { withClient } from '../connections.ts';
import { LOCKS } from '../locks.ts';
import { clusterUrl, findOrCreateCluster } from './cluster.ts';
import { leaseCluster } from './lease.ts';
import { keepLogSmall } from './server-log.ts';

export interface PrivateDatabase {
  url: string;
  close(): Promise<void>;
}

/** The data folder's own database, started for as long as the caller needs it. */
export async function openPrivateDatabase(
  dataDir: string,
  notify: (message: string) => void,
  signal?: AbortSignal,
): Promise<PrivateDatabase> {
  const cluster = await findOrCreateCluster(dataDir, notify);
  const release = await leaseCluster(cluster, notify, signal);
  const stopRotating = await keepLogSmall(cluster.folder);
  const close = (): Promise<void> => release().finally(stopRotating);
  try {
    await withClient(await clusterUrl(cluster, 'postgres'), async (client) => {
      await client.query('select pg_advisory_lock($1)', [LOCKS.setup]);
      const { rowCount } = await client.query(`select from pg_database where datname = 'moviesgraph'`);
      if (rowCount) return;
      await client.query('revoke connect on database postgres, template1 from public');
      await client.query('create database moviesgraph');
    });
    return { url: await clusterUrl(cluster, 'moviesgraph'), close };
  } catch (error) {
    await close();
    throw error;
  }
}
