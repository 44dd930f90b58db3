import pg from 'pg';
import { createIndexSql } from '../../compile/declared-sql.ts';
import type { Model } from '../../compile/model.ts';
import type { Task } from './side-by-side.ts';

export interface Index {
  /** With its schema. */
  name: string;
  createSql: string;
  /** A mart's index that tests nothing. It is for queries, so the models downstream need not wait for it. */
  canWait: boolean;
}

/** Left to choose, PostgreSQL gives one name to two indexes built at once. The table's fingerprint keeps these apart. */
export function indexNameOf(table: string, suffix: string | number): string {
  return pg.escapeIdentifier(`${table.replace(/^\w+\./, '')}_${suffix}`.slice(-63));
}

export function indexesOf({ layer, declaration }: Model, table: string): Index[] {
  return declaration.indexes.map((index, at) => ({
    name: `${table.split('.')[0]}.${indexNameOf(table, at + 1)}`,
    createSql: createIndexSql(indexNameOf(table, at + 1), table, index),
    canWait: layer === 'gold' && !index.unique,
  }));
}

export const hasLateIndexes = (model: Model): boolean =>
  indexesOf(model, model.relation).some(({ canWait }) => canWait);

export const indexTask =
  ({ createSql }: Index): Task =>
  (client) =>
    client.query(createSql);

export async function findMissingIndexes(client: pg.ClientBase, model: Model, table: string): Promise<Index[]> {
  const indexes = indexesOf(model, table);
  const { rows } = await client.query<{ name: string }>(
    'select name from unnest($1::text[]) as name where to_regclass(name) is null',
    [indexes.map(({ name }) => name)],
  );
  return indexes.filter((index) => rows.some(({ name }) => name === index.name));
}
