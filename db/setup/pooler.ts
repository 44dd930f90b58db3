import type pg from 'pg';
import { withClient } from '../connections.ts';

const backendOf = async (client: pg.ClientBase): Promise<number> =>
  (await client.query('select pg_backend_pid() as pid')).rows[0].pid;

/** The pipeline keeps a role and locks in its sessions, which a pooler in transaction mode would hand to other clients. */
export async function refuseSharedSessions(client: pg.Client, url: string): Promise<void> {
  const backend = await backendOf(client);
  // A pooler makes up the process id that it greets a client with.
  if (backend === (client as { processID?: number }).processID) return;
  if (backend === (await backendOf(client)) && backend !== (await withClient(url, backendOf))) return;
  throw new Error(
    'DATABASE_URL leads to a connection pooler in transaction mode, such as PgBouncer or Supavisor, and a build ' +
      "needs sessions of its own: use the database's direct address, or the pooler's session mode.",
  );
}
