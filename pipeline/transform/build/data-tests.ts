import { NODES } from '../../compile/declaration.ts';
import { columnList, PACKED, type RowCheck, rowChecksOf } from '../../compile/declared-sql.ts';
import { hasReaders, type Model } from '../../compile/model.ts';
import { pointAt, type TableOf } from '../../compile/point-at.ts';
import type { StepFailure } from '../../step.ts';
import { hasCode, SQL_STATES } from '../stored/sql-states.ts';
import { findFailure } from './failing-rows.ts';
import { indexNameOf } from './indexes.ts';
import type { Task } from './side-by-side.ts';

/** Takes the failure of a test whose severity is `warn`. */
type Warn = (failure: StepFailure) => void;

const keyIndexSql = ({ declaration }: Model, table: string): string =>
  `create unique index ${indexNameOf(table, 'key')} on ${table} (${columnList(declaration.key)}) with (${PACKED})`;

const rowsFailing = (model: Model, table: string, checks: RowCheck[]): string =>
  `select * from ${table} as "${model.name}" where not (${checks.map(({ condition }) => condition).join(' and ')})`;

function testTask(model: Model, test: string, query: string, warn?: Warn): Task {
  return async (client) => {
    const failure = await findFailure(client, model, test, query);
    if (failure && !warn) throw failure;
    if (failure) warn?.(failure);
  };
}

/** Building a unique index is the quickest test of a key. Nobody looks rows up in silver, so there it is not kept. */
function keyTask(model: Model, table: string): Task {
  const { key, extends: nodes, materialized } = model.declaration;
  const on = columnList(key);
  const name = nodes ? `it has at most one row for each ${NODES[nodes].type}` : `${key.join(' and ')} is unique`;
  const duplicates = `select ${on}, count(*) as copies from ${table} group by ${on} having count(*) > 1`;
  const findDuplicates = testTask(model, name, duplicates);
  if (materialized === 'view') return findDuplicates;
  return async (client) => {
    try {
      await client.query(`begin; ${keyIndexSql(model, table)}; ${hasReaders(model.layer) ? 'commit' : 'rollback'}`);
    } catch (error) {
      if (hasCode(error, SQL_STATES.uniqueViolation)) await client.query('rollback').then(() => findDuplicates(client));
      throw error;
    }
  };
}

/** One pass tries every check. Only when some row fails is each check run alone, to say which. */
function rowChecksTask(model: Model, table: string, warn: Warn): Task {
  const checks = rowChecksOf(model.declaration);
  return async (client) => {
    if (!(await client.query(`${rowsFailing(model, table, checks)} limit 1`)).rowCount) return;
    for (const check of checks) {
      const query = rowsFailing(model, table, [check]);
      await testTask(model, check.name, query, check.severity === 'warn' ? warn : undefined)(client);
    }
  };
}

/** Every test of a model's built rows. */
export function dataTestsOf(model: Model, table: string, tableOf: TableOf, warn: Warn): Task[] {
  // The scan has tested a source's key already, and set aside the rows that fail.
  if (model.origin === 'generated') return [];
  return [
    ...(model.declaration.key.length > 0 ? [keyTask(model, table)] : []),
    ...(rowChecksOf(model.declaration).length > 0 ? [rowChecksTask(model, table, warn)] : []),
    ...model.queryTests.map((test) =>
      testTask(model, test.name, pointAt(test, tableOf), test.severity === 'warn' ? warn : undefined),
    ),
  ];
}

/** Statements that fail where the SQL of a test is wrong, and that read no row. `table` is an empty one of the model's. */
export function testRehearsalsOf(model: Model, table: string, tableOf: TableOf): string[] {
  if (model.origin === 'generated') return [];
  const ownTableOf: TableOf = (relation) => (relation === model.relation ? table : tableOf(relation));
  const queries = [
    ...rowChecksOf(model.declaration).map((check) => rowsFailing(model, table, [check])),
    ...model.queryTests.map((test) => pointAt(test, ownTableOf)),
  ];
  return [
    ...(model.declaration.key.length > 0 ? [keyIndexSql(model, table)] : []),
    ...queries.map((query) => `select from (${query}\n) as test limit 0`),
  ];
}
