import pLimit from 'p-limit';
import type pg from 'pg';
import { columnList, createIndexSql, enclose, rowChecksOf } from '../compile/declared-sql.ts';
import { pointAt, type TableOf } from '../compile/point-at.ts';
import type { IndexDeclaration } from '../declaration.ts';
import type { Model } from '../model.ts';
import { hasCode, SQL_STATES } from '../sql-states.ts';
import { expectNoRows } from './failing-rows.ts';
import type { WithSession } from './session.ts';

const TASKS_AT_ONCE = 3;

type Task = (client: pg.ClientBase) => Promise<unknown>;

function duplicatesOf(table: string, { on, where = 'true' }: Pick<IndexDeclaration, 'on' | 'where'>): string {
  return `select ${on}, count(*) as copies from ${table} where ${enclose(where)} group by ${on} having count(*) > 1`;
}

/** Building a unique index is the quickest test of a key. Nobody looks rows up in silver, so there it is not kept. */
function keyTask(model: Model, table: string): Task {
  const on = columnList(model.declaration.key);
  const name = `${model.declaration.key.join(' and ')} is unique`;
  const findDuplicates: Task = (client) => expectNoRows(client, model, name, duplicatesOf(table, { on }));
  if (model.declaration.materialized === 'view') return findDuplicates;
  const end = model.layer === 'gold' || model.layer === 'draft' ? 'commit' : 'rollback';
  return async (client) => {
    try {
      await client.query(`begin; create unique index on ${table} (${on}); ${end}`);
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

function tasksOf(model: Model, table: string, tableOf: TableOf): Task[] {
  const { indexes, key } = model.declaration;
  // The scan has tested a source's key already, and set aside the rows that fail.
  if (model.origin === 'generated') return [];
  return [
    ...indexes.map(
      (index): Task =>
        (client) =>
          client.query(createIndexSql(table, index)),
    ),
    ...(key.length > 0 ? [keyTask(model, table)] : []),
    ...(rowChecksOf(model.declaration).length > 0 ? [rowChecksTask(model, table)] : []),
    ...model.queryTests.map(
      (test): Task =>
        (client) =>
          expectNoRows(client, model, test.name, pointAt(test, tableOf)),
    ),
  ];
}

/** Builds a model's indexes and runs its tests, side by side. The first failure stops the rest. */
export async function indexAndTest(
  model: Model,
  table: string,
  tableOf: TableOf,
  withSession: WithSession,
): Promise<void> {
  const failure = new AbortController();
  await pLimit(TASKS_AT_ONCE).map(tasksOf(model, table, tableOf), async (task) => {
    if (!failure.signal.aborted) await withSession(task, failure.signal).catch((error) => failure.abort(error));
  });
  failure.signal.throwIfAborted();
}
