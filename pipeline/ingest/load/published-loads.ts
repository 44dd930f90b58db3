import type pg from 'pg';
import { inTransaction } from '../../../db/connections.ts';
import { readPublishedBuild } from '../../../db/published-build.ts';
import { PIPELINE_ROLES } from '../../../db/roles.ts';
import type { LoadRecord } from '../load-records.ts';

type PublishedLoad = Pick<LoadRecord, 'counts' | 'fingerprint' | 'scopeChecksum' | 'fileChecksums'>;

/** A source's last published loads. The two differ only after a rollback. */
export interface Published {
  served: PublishedLoad | undefined;
  latest: PublishedLoad | undefined;
}

const BUILDS_REMEMBERED = 100;
const COLUMNS = 'source, fingerprint, scope_checksum, counts, file_checksums';

/** The loader cannot read the marts' schema, so it asks as their owner. */
function readServedBuild(client: pg.ClientBase): Promise<{ id: string; builtAt: Date | null }> {
  return inTransaction(client, async () => {
    await client.query(`set local role ${PIPELINE_ROLES.transformer}`);
    return (await readPublishedBuild(client)) ?? { id: '', builtAt: null };
  });
}

export async function readPublished(client: pg.ClientBase, source: string): Promise<Published> {
  const { id, builtAt } = await readServedBuild(client);
  // A run may have died between its publish and its record. What was staged before a publish is what it published.
  await client.query(
    `insert into ops.published_loads (build_id, published_at, ${COLUMNS})
     select $2, $3, ${COLUMNS} from ops.loads where source = $1 and loaded_at < $3
     on conflict do nothing`,
    [source, id, builtAt],
  );
  const { rows } = await client.query<PublishedLoad & { isServed: boolean }>(
    `select build_id = $2 as "isServed", counts, fingerprint, scope_checksum as "scopeChecksum",
       file_checksums as "fileChecksums"
     from ops.published_loads where source = $1 order by published_at desc`,
    [source, id],
  );
  return { served: rows.find(({ isServed }) => isServed) ?? rows[0], latest: rows[0] };
}

/** Records the loads as the served build's, unless that is an older build which a rollback has brought back. */
export async function recordPublished(client: pg.ClientBase): Promise<void> {
  await client.query(
    `insert into ops.published_loads as served (build_id, ${COLUMNS})
     select $1, ${COLUMNS} from ops.loads
     on conflict (build_id, source) do update
     set (fingerprint, scope_checksum, counts, file_checksums) =
       (excluded.fingerprint, excluded.scope_checksum, excluded.counts, excluded.file_checksums)
     where not exists (
       select from ops.published_loads where build_id <> $1 and published_at > served.published_at
     )`,
    [(await readServedBuild(client)).id],
  );
  await client.query(
    `delete from ops.published_loads where build_id not in (
       select build_id from ops.published_loads group by 1 order by max(published_at) desc limit ${BUILDS_REMEMBERED}
     )`,
  );
}
