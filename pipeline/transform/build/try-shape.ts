import pg from 'pg';
import type { Model } from '../../compile/model.ts';
import { pointAt, type TableOf } from '../../compile/point-at.ts';
import { checkContract } from './check-contract.ts';
import { testRehearsalsOf } from './data-tests.ts';
import { indexesOf } from './indexes.ts';

/** Makes a model's table without reading a row, and tries its contract, indexes and tests. It needs a transaction. */
export async function tryShape(client: pg.ClientBase, model: Model, table: string, tableOf: TableOf): Promise<void> {
  const sql = `create table ${table} as ${pointAt(model, tableOf)} with no data`;
  try {
    await client.query(sql);
  } catch (error) {
    if (error instanceof pg.DatabaseError && error.position) {
      error.message += ` (line ${[...sql].slice(0, Number(error.position)).join('').split('\n').length})`;
    }
    throw error;
  }
  await checkContract(client, model, table);
  const trials = [
    ...indexesOf(model, table).map(({ createSql }) => createSql),
    ...testRehearsalsOf(model, table, tableOf),
  ];
  await client.query(['savepoint trials', ...trials, 'rollback to savepoint trials'].join(';\n'));
}
