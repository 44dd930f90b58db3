import type pg from 'pg';
import type { Queryable } from '../../db/connections.ts';
import type { PublishedBuild } from '../../db/published-build.ts';
import { tableOf } from '../sources/load-contracts.ts';

/** `read` = `loaded` + `outOfScope` + `rejected`. */
export type LoadCounts = {
  read: number;
  loaded: number;
  outOfScope: number;
  rejected: number;
  /** Of the rejected: rows that repeat an earlier row's key. */
  duplicates: number;
  /** Of those out of scope: rows that name a title which title.basics does not list. */
  unlisted: number;
};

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
  fileChecksums: string[];
  /** Null for a user's source. */
  originKind: PublishedBuild['source'] | null;
  snapshotDate: string | null;
}

/** The source's record as it was written, even if its table has been emptied since. */
export async function readLoadRecord(client: Queryable, source: string): Promise<LoadRecord | null> {
  const { rows } = await client.query<LoadRecord>(
    `select source, run_id as "runId", loaded_at as "loadedAt", fingerprint, checksum, counts,
       scope_checksum as "scopeChecksum", staged_rows as "stagedRows", file_checksums as "fileChecksums",
       origin_kind as "originKind", snapshot_date::text as "snapshotDate"
     from ops.loads where source = $1`,
    [source],
  );
  return rows[0] ?? null;
}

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

/** The kind and date of the snapshot in staging. Its date is that of the newest of IMDb's files. */
export async function readSnapshot(client: Queryable): Promise<Pick<PublishedBuild, 'source' | 'snapshotDate'>> {
  const { rows } = await client.query<Pick<PublishedBuild, 'source' | 'snapshotDate'>>(
    `select origin_kind as source, max(snapshot_date)::text as "snapshotDate"
     from ops.loads where origin_kind is not null group by origin_kind order by max(loaded_at) desc`,
  );
  if (!rows[0]) throw new Error('Nothing has been loaded yet: run a whole build first.');
  return rows[0];
}

export async function writeLoadRecord(client: pg.ClientBase, record: Omit<LoadRecord, 'loadedAt'>): Promise<void> {
  await client.query('delete from ops.loads where source = $1', [record.source]);
  await client.query(
    `insert into ops.loads (source, run_id, fingerprint, checksum, scope_checksum, counts, staged_rows, file_checksums,
       origin_kind, snapshot_date)
     values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`,
    [
      record.source,
      record.runId,
      record.fingerprint,
      record.checksum,
      record.scopeChecksum,
      record.counts,
      record.stagedRows,
      record.fileChecksums,
      record.originKind,
      record.snapshotDate,
    ],
  );
}

/** Notes that the staged rows now come from another kind of source: the same files in a folder, say. */
export async function relabelLoad(
  client: pg.ClientBase,
  source: string,
  { originKind, snapshotDate }: Pick<LoadRecord, 'originKind' | 'snapshotDate'>,
): Promise<void> {
  await client.query(
    'update ops.loads set origin_kind = $2, snapshot_date = $3 where source = $1 and origin_kind <> $2',
    [source, originKind, snapshotDate],
  );
}
