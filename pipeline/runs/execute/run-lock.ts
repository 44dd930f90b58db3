import type { Database, Queryable } from '../../../db/connections.ts';
import { LOCKS } from '../../../db/locks.ts';
import { listRuns } from '../record/history.ts';
import { acquireLock, type SessionLock } from './session-lock.ts';

const CANCEL_CHANNEL = 'moviesgraph_cancel';

/** Admits one run at a time. The history is written through the lock's client, so that only its holder can write it. */
export function acquireRunLock(
  database: Database,
  { signal, notify }: { signal: AbortSignal; notify(message: string): void },
): Promise<SessionLock> {
  let announced: number | undefined;
  return acquireLock(database, LOCKS.run, {
    signal,
    patienceMs: 60_000,
    onDatabaseDown: () => notify('The database does not answer; waiting up to a minute for it.'),
    async onTaken(client) {
      const [run] = await listRuns(client, { limit: 1 });
      if (run?.state !== 'running' || run.id === announced) return;
      announced = run.id;
      notify(`Waiting for run ${run.id}, a ${run.action} by process ${run.pid} on ${run.host}, to finish.`);
    },
  });
}

export async function listenForCancel({ client }: SessionLock, runId: number, cancel: () => void): Promise<void> {
  client.on('notification', ({ payload }) => payload === String(runId) && cancel());
  await client.query(`listen ${CANCEL_CHANNEL}`);
}

/** Reaches the run in whichever process holds the lock. */
export async function requestCancel(client: Queryable, runId: number): Promise<void> {
  await client.query('select pg_notify($1, $2)', [CANCEL_CHANNEL, String(runId)]);
}
