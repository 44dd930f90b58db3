import type { WithSession } from './session.ts';

// A server states its cores as `max_parallel_workers`. Its own limits on one statement still hold.
// An index is built beside a model's other tests and indexes, which take one more core.
const ALLOW_WORKERS = `
  select set_config(name, least(reset_val::integer, greatest(cores - taken, 0))::text, false)
  from (
    values ('max_parallel_workers_per_gather', $1::integer), ('max_parallel_maintenance_workers', $1 + 1)
  ) as limits (name, taken)
  join pg_settings using (name), cast(current_setting('max_parallel_workers') as integer) as cores`;

export interface Cores {
  withSession: WithSession;
  /** Counts a core as taken while a model is built. */
  occupyCore<T>(build: () => Promise<T>): Promise<T>;
}

/**
 * Gives a statement parallel workers only for the cores that no model is using. A parallel plan does more work in
 * all, so on a busy machine it ends later than a plain one.
 */
export function shareCores(withSession: WithSession): Cores {
  let models = 0;
  return {
    withSession: (work, signal) =>
      withSession(async (client) => {
        await client.query(ALLOW_WORKERS, [Math.max(models, 1)]);
        return work(client);
      }, signal),
    async occupyCore(build) {
      models++;
      try {
        return await build();
      } finally {
        models--;
      }
    },
  };
}
