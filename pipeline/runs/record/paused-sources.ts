import type { Queryable } from '../../../db/connections.ts';

/** The sources that no schedule fetches. A build that someone asks for still does. */
export async function readPaused(client: Queryable): Promise<string[]> {
  return (await client.query<{ source: string }>('select source from ops.paused_sources')).rows.map(
    ({ source }) => source,
  );
}

export async function setPaused(client: Queryable, source: string, isPaused: boolean): Promise<void> {
  await client.query(
    isPaused
      ? 'insert into ops.paused_sources values ($1) on conflict do nothing'
      : 'delete from ops.paused_sources where source = $1',
    [source],
  );
}
