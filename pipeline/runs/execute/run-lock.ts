import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { connect, type Database, type Queryable, urlAs } from '../../../db/connections.ts';
import { LOCKS } from '../../../db/locks.ts';
import { isLostConnection, messageOf } from '../faults.ts';
import { listRuns } from '../record/history.ts';

const POLL_MS = 200;
const DATABASE_PATIENCE_MS = 60_000;
const CANCEL_CHANNEL = 'moviesgraph_cancel';

/** Admits one run at a time, across processes and machines, for as long as its connection lives. */
export interface RunLock {
  /** The history is written through the lock's own connection, so that only the holder can write it. */
  client: pg.Client;
  lost: AbortSignal;
  onCancel(runId: number, cancel: () => void): void;
}

interface Waiter {
  signal: AbortSignal;
  notify(message: string): void;
}

async function waitForTurn(client: pg.Client, { signal, notify }: Waiter): Promise<void> {
  let announced: number | undefined;
  while (!(await client.query('select where pg_try_advisory_lock($1)', [LOCKS.run])).rowCount) {
    const [run] = await listRuns(client, { limit: 1 });
    if (run?.state === 'running' && run.id !== announced) {
      announced = run.id;
      notify(`Waiting for run ${run.id}, a ${run.action} by process ${run.pid} on ${run.host}, to finish.`);
    }
    await sleep(POLL_MS, undefined, { signal });
  }
}

async function hold(client: pg.Client): Promise<RunLock> {
  const lost = new AbortController();
  client.once('end', () => lost.abort()).once('error', () => lost.abort());
  // The keepalives free the lock within a minute when the holder's machine vanishes without closing its socket.
  await client.query(`
    set tcp_keepalives_idle = 20; set tcp_keepalives_interval = 10; set tcp_keepalives_count = 3;
    set idle_session_timeout = 0; set timezone = 'UTC'; listen ${CANCEL_CHANNEL}`);
  return {
    client,
    lost: lost.signal,
    onCancel: (runId, cancel) => client.on('notification', ({ payload }) => payload === String(runId) && cancel()),
  };
}

/** Waits for the lock, through a restart of the database too. End the lock's client to release it. */
export async function acquireRunLock(database: Database, waiter: Waiter): Promise<RunLock> {
  let downSince: number | undefined;
  for (;;) {
    let client: pg.Client | undefined;
    try {
      client = await connect(urlAs(database, 'orchestrator'));
      downSince = undefined;
      await waitForTurn(client, waiter);
      return await hold(client);
    } catch (cause) {
      await client?.end();
      waiter.signal.throwIfAborted();
      if (!isLostConnection(cause)) throw cause;
      if (downSince === undefined) waiter.notify('The database does not answer; waiting up to a minute for it.');
      downSince ??= Date.now();
      if (Date.now() - downSince > DATABASE_PATIENCE_MS) {
        throw new Error(`The database did not come back (${messageOf(cause)}); start it, then build again.`, { cause });
      }
      await sleep(POLL_MS);
    }
  }
}

/** Reaches the run in whichever process holds the lock. */
export async function requestCancel(client: Queryable, runId: number): Promise<void> {
  await client.query('select pg_notify($1, $2)', [CANCEL_CHANNEL, String(runId)]);
}
