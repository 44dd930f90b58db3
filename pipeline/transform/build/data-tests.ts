import { columnList, PACKED, rowChecksOf } from '../../compile/declared-sql.ts';
import { hasReaders, type Model, type QueryTest } from '../../compile/model.ts';
import { pointAt, type TableOf } from '../../compile/point-at.ts';
import { hasCode, SQL_STATES } from '../stored/sql-states.ts';
import { expectNoRows } from './failing-rows.ts';
import { indexNameOf } from './indexes.ts';
import type { Task } from './side-by-side.ts';

/** Building a unique index is the quickest test of a key. Nobody looks rows up in silver, so there it is not kept. */
function keyTask(model: Model, table: string): Task {
  const on = columnList(model.declaration.key);
  const name = `${model.declaration.key.join(' and ')} is unique`;
  const duplicates = `select ${on}, count(*) as copies from ${table} group by ${on} having count(*) > 1`;
  const findDuplicates: Task = (client) => expectNoRows(client, model, name, duplicates);
  if (model.declaration.materialized === 'view') return findDuplicates;
  const end = hasReaders(model.layer) ? 'commit' : 'rollback';
  return async (client) => {
    try {
      await client.query(
        `begin; create unique index ${indexNameOf(table, 'key')} on ${table} (${on}) with (${PACKED}); ${end}`,
      );
    } catch (error) {
      if (hasCode(error, SQL_STATES.uniqueViolation)) await client.query('rollback').then(() => findDuplicates(client));
      throw error;
    }
  };
}

/** One pass tries every check. Only when some row fails is each check run alone, to say which. */
function rowChecksTask(model: Model, table: string): Task {
  const checks = rowChecksOf(model.declaration);
  const failing = (condition: string): string => `select * from ${table} as "${model.name}" where not (${condition})`;
  return async (client) => {
    const all = failing(checks.map(({ condition }) => condition).join(' and '));
    if (!(await client.query(`${all} limit 1`)).rowCount) return;
    for (const { name, condition } of checks) await expectNoRows(client, model, name, failing(condition));
  };
}

/** Every test of a model's built rows. */
export function dataTestsOf(model: Model, table: string, tableOf: TableOf): Task[] {
  // The scan has tested a source's key already, and set aside the rows that fail.
  if (model.origin === 'generated') return [];
  const queryTask =
    (test: QueryTest): Task =>
    (client) =>
      expectNoRows(client, model, test.name, pointAt(test, tableOf));
  return [
    ...(model.declaration.key.length > 0 ? [keyTask(model, table)] : []),
    ...(rowChecksOf(model.declaration).length > 0 ? [rowChecksTask(model, table)] : []),
    ...model.queryTests.map(queryTask),
  ];
}
