import type pg from 'pg';
import type { Queryable } from '../../db/connections.ts';
import { tableOf } from '../sources/load-contracts.ts';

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

/** The rows that each source's latest scan set aside. Takes the orchestrator's or the loader's connection. */
export async function readRejects(
  client: Queryable,
  { source, limit, offset = 0 }: { source?: string; limit?: number; offset?: number } = {},
): Promise<{ total: number; rejects: SourceReject[] }> {
  const chosen = `from ops.rejects
    where ($1::text is null or replace(source, '.', '_') = $1)
      and (refused or source not in (select source from ops.rejects where refused))`;
  const table = source && tableOf(source);
  const counted = await client.query<{ total: number }>(`select count(*) as total ${chosen}`, [table]);
  const { rows } = await client.query<SourceReject>(
    `select source, run_id as "runId", file, line, reason, text ${chosen} order by source, file, line limit $2 offset $3`,
    [table, limit, offset],
  );
  return { total: counted.rows[0]?.total ?? 0, rejects: rows };
}

/** A refused scan's rejects hide those of the rows still in staging, until the next scan that passes or is not needed. */
export async function replaceRejects(
  client: pg.ClientBase,
  { source, runId, refused, rejects }: { source: string; runId: string; refused: boolean; rejects: Reject[] },
): Promise<void> {
  await client.query(
    `with earlier as (delete from ops.rejects where source = $1 and (refused or not $3))
     insert into ops.rejects (source, run_id, refused, file, line, reason, text)
     select $1, $2, $3, * from json_to_recordset($4) as reject (file text, line bigint, reason text, text text)`,
    [source, runId, refused, JSON.stringify(rejects)],
  );
}
