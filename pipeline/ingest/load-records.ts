import type pg from 'pg';
import type { Queryable } from '../../db/connections.ts';
import type { PublishedBuild } from '../../db/published-build.ts';
import { tableOf } from '../sources/load-contracts.ts';

/** `read` = `loaded` + `outOfScope` + `rejected`. */
export type LoadCounts = {
  read: number;
  loaded: number;
  /** For a user's source, the rows that it had already, or that a later row replaces. */
  outOfScope: number;
  rejected: number;
  /** Of the rejected: rows that repeat an earlier row's key. */
  duplicates: number;
  /** Of those out of scope: rows that name a title which title.basics does not list. */
  unlisted: number;
};

/** What a source's staging table holds. It changes in the same transaction as the table. */
export interface LoadRecord {
  source: string;
  runId: string;
  loadedAt: Date;
  /** Of the inputs: files, contract and scope. */
  fingerprint: string;
  /** Of the staged rows: it changes when they do, and only then. */
  checksum: string;
  scopeChecksum: string;
  /** Of the latest file. */
  counts: LoadCounts;
  /** More than `counts.loaded` when earlier files were appended. */
  stagedRows: number;
  /** One of IMDb's dumps, or the active batches of a user's source, oldest first. */
  files: { checksum: string; batch: number | null }[];
  /** The kind and the label of the origin of IMDb's files. Null for a user's source. */
  originKind: PublishedBuild['source'] | null;
  origin: string | null;
  snapshotDate: string | null;
  /** How many ids its parent source put in scope. */
  idsWanted: number | null;
}

const SELECT_LOADS = `
  select source, run_id as "runId", loaded_at as "loadedAt", fingerprint, checksum, counts, files, origin,
    scope_checksum as "scopeChecksum", staged_rows as "stagedRows", origin_kind as "originKind",
    snapshot_date::text as "snapshotDate", ids_wanted as "idsWanted"
  from ops.loads`;

export const readLoadRecords = async (client: Queryable): Promise<LoadRecord[]> =>
  (await client.query<LoadRecord>(SELECT_LOADS)).rows;

/** The source's record as it was written, even if its table has been emptied since. */
export const readLoadRecord = async (client: Queryable, source: string): Promise<LoadRecord | null> =>
  (await client.query<LoadRecord>(`${SELECT_LOADS} where source = $1`, [source])).rows[0] ?? null;

/**
 * What a source's staging table holds, or null when it needs loading. Staging is unlogged, so a crash of PostgreSQL
 * empties it and leaves the record behind. Takes the loader's or the transformer's connection.
 */
export async function readLoad(client: Queryable, source: string): Promise<LoadRecord | null> {
  const record = await readLoadRecord(client, source);
  const table = `staging."${tableOf(source)}"`;
  if (!record || !(await client.query('select where to_regclass($1) is not null', [table])).rowCount) return null;
  return record.stagedRows === 0 || (await client.query(`select from ${table} limit 1`)).rowCount ? record : null;
}

export async function writeLoadRecord(client: pg.ClientBase, record: Omit<LoadRecord, 'loadedAt'>): Promise<void> {
  await client.query('delete from ops.loads where source = $1', [record.source]);
  await client.query(
    `insert into ops.loads (source, run_id, fingerprint, checksum, scope_checksum, counts, staged_rows, ids_wanted, files,
       origin_kind, origin, snapshot_date)
     values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)`,
    [
      record.source,
      record.runId,
      record.fingerprint,
      record.checksum,
      record.scopeChecksum,
      record.counts,
      record.stagedRows,
      record.idsWanted,
      ...labelsOf(record),
    ],
  );
}

/** Where a table's rows came from, which can change while the rows do not. */
export type LoadLabels = Pick<LoadRecord, 'files' | 'originKind' | 'origin' | 'snapshotDate'>;

function labelsOf({ files, originKind, origin, snapshotDate }: LoadLabels): unknown[] {
  return [JSON.stringify(files), originKind, origin, snapshotDate];
}

export async function relabelLoad(client: pg.ClientBase, source: string, labels: LoadLabels): Promise<void> {
  await client.query(
    `update ops.loads set (files, origin_kind, origin, snapshot_date) = ($2, $3, $4, $5)
     where source = $1 and (files, origin_kind, origin, snapshot_date) is distinct from ($2, $3, $4, $5)`,
    [source, ...labelsOf(labels)],
  );
}
