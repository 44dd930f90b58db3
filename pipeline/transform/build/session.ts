import type pg from 'pg';
import { closeOnAbort, createPool, type Database, urlAs } from '../../../db/connections.ts';
import { TRIGRAM_SCHEMA } from '../../../db/setup/trigrams.ts';

/**
 * A sort in runs that fit the processor's cache is as fast as one in 256 MB, but a hash that spills is slow. So only
 * hashes get much more memory, in step with the server's size.
 * Commits need not wait for the disk: the publish does, and so flushes all that came before it.
 */
const SETTINGS = `
  select
    set_config('work_mem', '32MB', false),
    set_config('hash_mem_multiplier', least(greatest(megabytes / 128, 4), 32)::text, false),
    set_config('maintenance_work_mem', '96MB', false),
    set_config('synchronous_commit', 'off', false),
    -- A query that is stopped for want of room must not go on writing for a second.
    set_config('client_connection_check_interval', '100ms', false),
    set_config('jit', 'off', false),
    (
      select set_config(name, 'lz4', false) from pg_settings
      where name = 'default_toast_compression' and 'lz4' = any(enumvals)
    ),
    set_config('search_path', 'public, ' || ${TRIGRAM_SCHEMA}, false)
  from (select pg_size_bytes(current_setting('shared_buffers')) / 1048576) as buffers (megabytes)`;

/** Above what the steps and their tasks can ask for at once, or they would wait for each other. */
const MOST_SESSIONS = 20;

/** Lends a connection for one piece of work. Aborting closes it, which ends its SQL and its transaction. */
export type WithSession = <T>(work: (client: pg.ClientBase) => Promise<T>, signal: AbortSignal) => Promise<T>;

/**
 * The transformer's connections, set up for large queries. Opening one costs more than finding a model unchanged,
 * so each is kept for a moment, for the next step. Nothing needs closing.
 */
export function openSessions(database: Database): WithSession {
  const pool = createPool(urlAs(database, 'transformer'), {
    max: MOST_SESSIONS,
    idleTimeoutMillis: 500,
    allowExitOnIdle: true,
    onConnect: (client) => client.query(SETTINGS),
  });
  return async (work, signal) => {
    const client = await pool.connect();
    try {
      const result = await closeOnAbort(client, work, signal);
      client.release(signal.aborted);
      return result;
    } catch (error) {
      // It may be left inside a transaction, so it is not lent again.
      client.release(true);
      throw error;
    }
  };
}
