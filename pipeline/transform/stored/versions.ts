import type pg from 'pg';

/** A table or view that a model has built. */
export interface Version {
  table: string;
  relation: string;
  definition: string;
  isInternal: boolean;
  /** Indexed, and past its tests. */
  isReady: boolean;
  /** The one that the relation's view shows. */
  isCurrent: boolean;
  /** Null for a view. */
  rowCount: number | null;
  builtAt: Date;
}

/** Newest first. One whose table has been dropped behind the runner's back is not ready. */
export async function readVersions(client: pg.ClientBase): Promise<Version[]> {
  const { rows } = await client.query<Version>(`
    select table_name as table, relation, definition, is_internal as "isInternal", row_count as "rowCount",
      is_ready and to_regclass(table_name) is not null as "isReady", is_current as "isCurrent", built_at as "builtAt"
    from ops.model_versions order by built_at desc`);
  return rows;
}

export async function recordVersion(
  client: pg.ClientBase,
  version: Pick<Version, 'table' | 'relation' | 'definition' | 'isInternal' | 'rowCount'>,
): Promise<void> {
  await client.query(
    `insert into ops.model_versions (table_name, relation, definition, is_internal, row_count)
     values ($1, $2, $3, $4, $5)
     on conflict (table_name) do update set is_ready = false, row_count = $5, built_at = clock_timestamp()`,
    [version.table, version.relation, version.definition, version.isInternal, version.rowCount],
  );
}

export async function markReady(client: pg.ClientBase, table: string): Promise<void> {
  await client.query('update ops.model_versions set is_ready = true where table_name = $1', [table]);
}

/** With null, none of the relation's versions is current. */
export async function markCurrent(client: pg.ClientBase, relation: string, table: string | null): Promise<void> {
  await client.query(
    'update ops.model_versions set is_current = table_name is not distinct from $2 where relation = $1',
    [relation, table],
  );
}
