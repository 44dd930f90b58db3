import type pg from 'pg';
import { type Database, urlAs, withClient } from '../../../db/connections.ts';
import type { PublishedBuild } from '../../../db/published-build.ts';
import type { Manifest } from '../../manifest.ts';

export interface Build extends PublishedBuild {
  runId: string;
  /**
   * `amended` is the published build as it was before the last run that added batches which no mart shows. A rollback
   * returns to that, or else to `previous`. `rolled-back` lasts until the next new build.
   */
  state: 'published' | 'amended' | 'previous' | 'rolled-back';
  manifest: Manifest;
}

export type NewBuild = Omit<Build, 'builtAt' | 'state'>;

/** The columns that `imdb.build` has too. */
const PUBLIC_COLUMNS = 'id, built_at, snapshot_date, source, counts, tables, layout, exposure, has_episodes';

/** Newest first; of those rolled back, the one that was rolled back last. */
export async function queryBuilds(client: pg.ClientBase): Promise<Build[]> {
  const { rows } = await client.query<Build>(`
    select id, run_id as "runId", built_at as "builtAt", source, snapshot_date::text as "snapshotDate",
      counts, tables, layout, exposure, has_episodes as "hasEpisodes", state, manifest
    from ops.builds order by rolled_back_at desc nulls last, built_at desc`);
  return rows;
}

export const readBuilds = (database: Database): Promise<Build[]> =>
  withClient(urlAs(database, 'transformer'), queryBuilds);

export async function recordNewBuild(client: pg.ClientBase, build: NewBuild): Promise<void> {
  const { id, runId, source, snapshotDate, counts, tables, layout, exposure, hasEpisodes, manifest } = build;
  await client.query(`
    delete from ops.builds where state <> 'published';
    update ops.builds set state = 'previous'`);
  await client.query(
    `insert into ops.builds
       (id, run_id, source, snapshot_date, counts, tables, layout, exposure, has_episodes, manifest, state)
     values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, 'published')`,
    [id, runId, source, snapshotDate, counts, tables, layout, JSON.stringify(exposure), hasEpisodes, manifest],
  );
}

/** The same marts from other inputs are no new build, and must not cost the way back to the previous one. */
export async function amendBuild(
  client: pg.ClientBase,
  { source, snapshotDate, manifest }: NewBuild,
  { addsBatches, endsRollbacks }: { addsBatches: boolean; endsRollbacks: boolean },
): Promise<void> {
  if (endsRollbacks) await client.query(`delete from ops.builds where state = 'rolled-back'`);
  if (addsBatches) {
    await client.query(`
      delete from ops.builds where state = 'amended';
      insert into ops.builds (${PUBLIC_COLUMNS}, run_id, manifest, state)
      select ${PUBLIC_COLUMNS}, run_id, manifest, 'amended' from ops.builds where state = 'published'`);
  }
  await client.query(
    `update ops.builds set (source, snapshot_date, manifest) = ($1, $2, $3) where state = 'published'`,
    [source, snapshotDate, manifest],
  );
}

export async function recordRollback(client: pg.ClientBase, to: Build): Promise<void> {
  await client.query(
    `update ops.builds set (state, rolled_back_at, returned_to) = ('rolled-back', now(), $1) where state = 'published'`,
    [to.manifest],
  );
  await client.query(`update ops.builds set state = 'published' where state = $1`, [to.state]);
}

/** Tells the API which build to serve. */
export async function announcePublishedBuild(client: pg.ClientBase): Promise<void> {
  await client.query(`
    delete from imdb.build;
    insert into imdb.build (${PUBLIC_COLUMNS}) select ${PUBLIC_COLUMNS} from ops.builds where state = 'published'`);
}
