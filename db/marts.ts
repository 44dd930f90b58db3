import { hash } from 'node:crypto';
import pg from 'pg';
import type { Queryable } from './connections.ts';
import type { PublishedBuild } from './published-build.ts';

/** The tables of one build. */
export interface Marts {
  build: PublishedBuild;
  /** This build's table for a mart, ready for a query. */
  table(mart: string): string;
  /** Each distinct text is prepared once per connection, so pass all that varies in `values`. */
  query<Row extends pg.QueryResultRow>(text: string, values?: unknown[]): Promise<Row[]>;
}

/** The database is down, starting or too busy: nothing is wrong with the query. */
export class DatabaseUnavailable extends Error {}

// SQLSTATE classes: connection, login, no such database, replica conflict, resources, lock timeout, shutdown or timeout.
const UNAVAILABLE = /^(?:08|28|3D|40|53|55|57)/;

// SQLSTATEs: no such prepared statement; it exists already.
const STATEMENT_ASTRAY = ['26000', '42P05'];
/** Those behind a pooler that gives each query any session, and does not carry prepared statements along. */
const withoutStatements = new WeakSet<Queryable>();

async function runPrepared(database: Queryable, { name, ...query }: pg.QueryConfig): Promise<pg.QueryResult> {
  if (withoutStatements.has(database)) return database.query(query);
  try {
    return await database.query({ name, ...query });
  } catch (error) {
    if (!(error instanceof pg.DatabaseError && STATEMENT_ASTRAY.includes(error.code ?? ''))) throw error;
    withoutStatements.add(database);
    return database.query(query);
  }
}

export function createMarts(database: Queryable, build: PublishedBuild): Marts {
  const statementNames = new Map<string, string>();
  return {
    build,
    table(mart) {
      const table = build.tables[mart];
      if (!table) throw new Error(`Build ${build.id} has no mart named ${mart}. Run "moviesgraph build".`);
      return table;
    },
    async query(text, values) {
      const name = statementNames.get(text) ?? hash('sha1', text);
      statementNames.set(text, name);
      try {
        return (await runPrepared(database, { name, text, values })).rows;
      } catch (cause) {
        if (cause instanceof pg.DatabaseError && !UNAVAILABLE.test(cause.code ?? '')) throw cause;
        throw new DatabaseUnavailable('The database is not answering. Try again in a moment.', { cause });
      }
    },
  };
}

/** Whether a query failed because later publishes have dropped its build's table, or taken back the right to read it. */
export const isTableGone = (error: unknown): boolean =>
  error instanceof pg.DatabaseError && (error.code === '42P01' || error.code === '42501');
