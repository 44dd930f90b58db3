import type pg from 'pg';
import { type Database, urlAs, withClient } from '../../../db/connections.ts';
import type { PublishedBuild } from '../../../db/published-build.ts';

export interface Build extends PublishedBuild {
  runId: string;
  /** A rollback returns to `previous`. `rolled-back` lasts until the next publish, and then becomes `retired`. */
  state: 'published' | 'previous' | 'rolled-back' | 'retired';
}

/** Newest first. */
export async function queryBuilds(client: pg.ClientBase): Promise<Build[]> {
  const { rows } = await client.query<Build>(`
    select id, run_id as "runId", built_at as "builtAt", source, snapshot_date::text as "snapshotDate",
      counts, tables, layout, exposure, state
    from ops.builds order by built_at desc`);
  return rows;
}

export const readBuilds = (database: Database): Promise<Build[]> =>
  withClient(urlAs(database, 'transformer'), queryBuilds);

/** Tells the API which build to serve. */
export async function announcePublishedBuild(client: pg.ClientBase): Promise<void> {
  await client.query(`
    delete from imdb.build;
    insert into imdb.build (id, built_at, snapshot_date, source, counts, tables, layout, exposure)
    select id, built_at, snapshot_date, source, counts, tables, layout, exposure
    from ops.builds where state = 'published'`);
}
