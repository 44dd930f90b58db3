import type pg from 'pg';
import { PIPELINE_ROLES } from '../../../db/roles.ts';
import { COLUMN_TYPES } from '../../sources/column-types.ts';
import type { Contract } from '../../sources/contract.ts';
import { StepFailure } from '../../step.ts';

export const stagingTable = ({ table }: Pick<Contract, 'table'>): string => `staging."${table}"`;

/** Drops a staging table and the models' views on it, which the next steps make again; never anything of a user's. */
export async function dropStaging(client: pg.ClientBase, table: string): Promise<void> {
  const { rows } = await client.query<{ view: string }>(
    `with recursive dependents as (
       select to_regclass($1)::oid as relation
       union
       select rule.ev_class from dependents
       join pg_depend on refobjid = relation and classid = 'pg_rewrite'::regclass
       join pg_rewrite as rule on rule.oid = objid
     )
     select relation::regclass::text as view from dependents join pg_class on pg_class.oid = relation
     where pg_get_userbyid(relowner) <> all ($2)`,
    [table, Object.values(PIPELINE_ROLES)],
  );
  const views = rows.map(({ view }) => view).join(', ');
  if (views) throw new StepFailure(`${table} no longer fits its contract, and your own ${views} reads it: drop that.`);
  await client.query(`drop table if exists ${table} cascade`);
}

/** Leaves the source's staging table empty, with its contract's columns. Call it in the load's transaction. */
export async function emptyStaging(client: pg.ClientBase, contract: Contract): Promise<void> {
  const table = stagingTable(contract);
  const columns = contract.columns.map(({ name, type }) => `"${name}" ${COLUMN_TYPES[type].staged}`).join(', ');
  const { rows } = await client.query<{ columns: string | null }>(
    `select string_agg(format('"%s" %s', attname, atttypid::regtype), ', ' order by attnum) as columns
     from pg_attribute where attrelid = to_regclass($1) and attnum > 0 and not attisdropped`,
    [table],
  );
  if (rows[0]?.columns === columns) {
    await client.query(`truncate ${table}`);
    return;
  }
  await dropStaging(client, table);
  // Unlogged, because the files can fill it again. Each load analyses it, which leaves autovacuum nothing to do.
  await client.query(`create unlogged table ${table} (${columns}) with (autovacuum_enabled = ${!contract.builtIn})`);
}
