import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import type pg from 'pg';
import { connect, type Database, urlAs } from '../../../db/connections.ts';
import { isLostConnection, messageOf } from '../faults.ts';

const POLL_MS = 200;

/** An advisory lock, held across processes and machines for as long as its connection lives. */
export interface SessionLock {
  /** End it to release the lock. */
  client: pg.Client;
  lost: AbortSignal;
}

export interface Waiter {
  signal: AbortSignal;
  /** How long the database may stay down. */
  patienceMs: number;
  onDatabaseDown(): void;
  /** Called each time that the lock is found to be another's. */
  onTaken(client: pg.Client): Promise<void> | void;
}

function connectPatiently(database: Database, { signal, patienceMs, onDatabaseDown }: Waiter): Promise<pg.Client> {
  return pRetry(() => connect(urlAs(database, 'orchestrator')), {
    retries: Number.POSITIVE_INFINITY,
    maxRetryTime: patienceMs,
    minTimeout: POLL_MS,
    factor: 1,
    shouldRetry({ error, attemptNumber }) {
      if (signal.aborted || !isLostConnection(error)) return false;
      if (attemptNumber === 1) onDatabaseDown();
      return true;
    },
  }).catch((cause: unknown) => {
    signal.throwIfAborted();
    if (!isLostConnection(cause)) throw cause;
    throw new Error(`The database did not come back (${messageOf(cause)}); start it, then build again.`, { cause });
  });
}

/** Waits for the lock, through a restart of the database too. */
export async function acquireLock(database: Database, key: number, waiter: Waiter): Promise<SessionLock> {
  const { signal } = waiter;
  const client = await connectPatiently(database, waiter);
  const lost = new AbortController();
  client.once('end', () => lost.abort()).once('error', () => lost.abort());
  try {
    // The keepalives free the lock within a minute when the holder's machine vanishes without closing its socket.
    await client.query(`
      set tcp_keepalives_idle = 20; set tcp_keepalives_interval = 10; set tcp_keepalives_count = 3;
      set idle_session_timeout = 0; set timezone = 'UTC'`);
    while (!(await client.query('select where pg_try_advisory_lock($1)', [key])).rowCount) {
      await waiter.onTaken(client);
      await sleep(POLL_MS, undefined, { signal });
    }
    return { client, lost: lost.signal };
  } catch (error) {
    await client.end();
    signal.throwIfAborted();
    if (!isLostConnection(error)) throw error;
    return acquireLock(database, key, waiter);
  }
}
