import type pg from 'pg';
import { type Database, urlAs, withClient } from '../../../db/connections.ts';

/**
 * Memory follows the server's own size, since a user's server may be tuned for small queries or be small.
 * Commits need not wait for the disk: the publish does, and so flushes all that came before it.
 */
const SETTINGS = `
  select
    set_config('work_mem', least(greatest(kilobytes / 8, 65536), 524288)::text, false),
    set_config('maintenance_work_mem', least(greatest(kilobytes / 2, 131072), 1048576)::text, false),
    set_config('synchronous_commit', 'off', false),
    set_config('jit', 'off', false),
    set_config('search_path', 'public', false)
  from (select pg_size_bytes(current_setting('shared_buffers')) / 1024) as buffers (kilobytes)`;

/** Lends one of the transformer's connections, set up for large queries. */
export type WithSession = <T>(work: (client: pg.Client) => Promise<T>, signal?: AbortSignal) => Promise<T>;

export function sessionsOn(database: Database, stop?: AbortSignal): WithSession {
  return (work, signal) =>
    withClient(
      urlAs(database, 'transformer'),
      async (client) => {
        await client.query(SETTINGS);
        return work(client);
      },
      AbortSignal.any([stop, signal].filter((it) => it !== undefined)),
    );
}
