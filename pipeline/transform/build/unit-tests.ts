import pg from 'pg';
import type { UnitTest } from '../../compile/declaration.ts';
import { columnList } from '../../compile/declared-sql.ts';
import type { Model } from '../../compile/model.ts';
import { pointAt } from '../../compile/point-at.ts';
import { StepFailure } from '../../step.ts';
import { readColumns } from '../stored/relations.ts';
import { type Row, SAMPLE_SIZE } from './failing-rows.ts';

/** A temporary table that stands in for a relation. */
export const standInFor = (relation: string): string => `pg_temp.${pg.escapeIdentifier(relation)}`;

const ACTUAL = 'pg_temp.actual';

const fieldsOf = (rows: Row[]): string[] => [...new Set(rows.flatMap(Object.keys))];

async function checkFields(client: pg.ClientBase, table: string, rows: Row[], whose: string): Promise<void> {
  const columns = (await readColumns(client, table)).map(({ name }) => name);
  const unknown = fieldsOf(rows).find((field) => !columns.includes(field));
  if (unknown) throw new StepFailure(`${whose} has no column ${unknown}; it has ${columns.join(', ')}.`);
}

/** Expected rows take the model's own types, so that `8.0` equals `8`, and a repeated row counts each time. */
async function findDifferences(client: pg.ClientBase, expected: Row[]): Promise<Row[]> {
  const fields = fieldsOf(expected);
  const select = (from: string): string =>
    `select to_jsonb(compared) from (select ${fields.length > 0 ? columnList(fields) : '*'} from ${from}) as compared`;
  const { rows } = await client.query<{ difference: string; row: Row }>(
    `with expected as (${select(`json_populate_recordset(null::${ACTUAL}, $1)`)}), actual as (${select(ACTUAL)})
     select 'missing' as difference, * from (table expected except all table actual) as missing (row)
     union all
     select 'unexpected', * from (table actual except all table expected) as unexpected (row)
     limit ${SAMPLE_SIZE}`,
    [JSON.stringify(expected)],
  );
  return rows.map(({ difference, row }) => ({ '(difference)': difference, ...row }));
}

/** Needs a transaction in which each of the model's inputs has an empty stand-in, and leaves them so. */
export async function runUnitTest(
  client: pg.ClientBase,
  model: Model,
  { name, given, expect }: UnitTest,
): Promise<void> {
  const failed = `The model ${model.name} failed its unit test "${name}"`;
  await client.query('savepoint unit_test');
  try {
    for (const [relation, rows] of Object.entries(given)) {
      const table = standInFor(relation);
      await checkFields(client, table, rows, `${failed}: ${relation}`);
      const insert = `insert into ${table} select * from json_populate_recordset(null::${table}, $1)`;
      await client.query(insert, [JSON.stringify(rows)]);
    }
    await client.query(`create table ${ACTUAL} as ${pointAt(model, standInFor)}`);
    await checkFields(client, ACTUAL, expect, `${failed}: the model`);
    const rows = await findDifferences(client, expect);
    if (rows.length > 0) throw new StepFailure(`${failed}: its rows are not those expected.`, { rows });
  } finally {
    await client.query('rollback to savepoint unit_test');
  }
}
