import { hash } from 'node:crypto';
import { promisify } from 'node:util';
import { deflate, inflate } from 'node:zlib';
import type pg from 'pg';
import { IdSet } from '../../../core/id-set.ts';
import type { Ids } from '../scan/scope.ts';

export async function writeIds(client: pg.ClientBase, source: string, ids: Ids): Promise<void> {
  for (const name of ['inScope', 'listed'] as const) {
    const bytes = ids[name]?.toBytes();
    if (!bytes) continue;
    await client.query('insert into ops.id_sets (source, name, checksum, bits) values ($1, $2, $3, $4)', [
      source,
      name,
      hash('sha256', bytes),
      await promisify(deflate)(bytes, { level: 1 }),
    ]);
  }
}

/** Changes when the ids that a source puts in scope do. Null when it has not been loaded. */
export async function readIdsChecksum(client: pg.ClientBase, source: string): Promise<string | null> {
  const { rows } = await client.query<{ checksum: string }>(
    `select checksum from ops.id_sets where source = $1 and name = 'inScope'`,
    [source],
  );
  return rows[0]?.checksum ?? null;
}

export async function readIds(client: pg.ClientBase, source: string): Promise<Ids> {
  const { rows } = await client.query<{ name: keyof Ids; bits: Buffer }>(
    'select name, bits from ops.id_sets where source = $1',
    [source],
  );
  const ids: Ids = { inScope: new IdSet(), listed: null };
  for (const { name, bits } of rows) ids[name] = new IdSet(await promisify(inflate)(bits));
  return ids;
}
