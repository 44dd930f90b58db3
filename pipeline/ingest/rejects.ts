import type pg from 'pg';
import type { Queryable } from '../../db/connections.ts';
import { tableOf } from '../sources/load-contracts.ts';
import type { LoadCounts } from './load-records.ts';

/** A row that was set aside. */
export interface Reject {
  file: string;
  line: number;
  reason: string;
  /** The start of the row. */
  text: string;
}

export interface SourceReject extends Reject {
  source: string;
  runId: string;
}

export interface Scan {
  source: string;
  runId: string;
  /** A refused scan hides the one that filled staging, until the source has a file that passes. */
  refused: boolean;
  counts: LoadCounts;
}

const LATEST_SCANS = '(select distinct on (source) * from ops.scans order by source, refused desc) as scans';

/** Each source's latest scan, with the number of its rejects that were kept. */
export async function readLatestScans(client: Queryable): Promise<(Scan & { kept: number })[]> {
  const { rows } = await client.query(
    `select source, run_id as "runId", refused, counts, coalesce(kept, 0) as kept
     from ${LATEST_SCANS}
     left join (select source, refused, count(*) as kept from ops.rejects group by 1, 2) as rejects using (source, refused)
     order by source`,
  );
  return rows;
}

/** The rows that each source's latest scan set aside. Takes the orchestrator's or the loader's connection. */
export async function readRejects(
  client: Queryable,
  { source, limit, offset = 0 }: { source?: string; limit?: number; offset?: number } = {},
): Promise<{ total: number; rejects: SourceReject[] }> {
  const chosen = `from ops.rejects join ${LATEST_SCANS} using (source, refused)
    where $1::text is null or replace(source, '.', '_') = $1`;
  const table = source && tableOf(source);
  const counted = await client.query<{ total: number }>(`select count(*) as total ${chosen}`, [table]);
  const { rows } = await client.query<SourceReject>(
    `select source, run_id as "runId", file, line, reason, text ${chosen} order by source, file, line limit $2 offset $3`,
    [table, limit, offset],
  );
  return { total: counted.rows[0]?.total ?? 0, rejects: rows };
}

/** Forgets the scans of a source that were refused, those that were not, or both. */
export async function forgetScans(client: pg.ClientBase, source: string, refused = [true, false]): Promise<void> {
  const chosen = 'where source = $1 and refused = any ($2)';
  await client.query(`with rejects as (delete from ops.rejects ${chosen}) delete from ops.scans ${chosen}`, [
    source,
    refused,
  ]);
}

export const forgetRefusedScan = (client: pg.ClientBase, source: string): Promise<void> =>
  forgetScans(client, source, [true]);

export async function recordScan(client: pg.ClientBase, scan: Scan, rejects: Reject[]): Promise<void> {
  const { source, refused, runId, counts } = scan;
  await forgetScans(client, source, [refused]);
  await client.query(
    `with scan as (insert into ops.scans (source, refused, run_id, counts) values ($1, $2, $3, $4))
     insert into ops.rejects (source, refused, file, line, reason, text)
     select $1, $2, * from json_to_recordset($5) as reject (file text, line bigint, reason text, text text)`,
    [source, refused, runId, counts, JSON.stringify(rejects)],
  );
}
