import { listNames } from '../../../../tables/table-error.ts';
import type { ColumnType } from '../../../sources/column-types.ts';
import type { Column } from '../../../sources/contract.ts';

export interface SourceColumn {
  name: string;
  /** The contract's type for it. Absent when the database does not say, or does not hold its values to it. */
  type?: ColumnType;
  isArray?: boolean;
  /** Its digits are never numbers, though it may hold dates. */
  isText?: boolean;
  isBinary?: boolean;
  description: string;
}

/** A contract's column, where the database has it. */
export interface Selection {
  column: Column;
  source: SourceColumn;
  /** The way into a JSON value, if its `field` goes on past the column's name. */
  path: string[];
}

/** One table or query of somebody's database, as it was at one moment. */
export interface SourceDatabase {
  /** What to put after FROM. */
  from: string;
  description: string;
  columns: SourceColumn[];
  key: string[];
  /** The SQL for a column's value, in a spelling that the scan reads. */
  sqlOf(selection: Selection): string;
  /** The SQL that compares the column with a watermark. Null when the database might not order them as the contract does. */
  isAtLeast(selection: Selection, watermark: string): string | null;
  /** The rows of a SELECT, in COPY's text format. */
  copy(select: string): AsyncIterable<Buffer | string>;
  close(): Promise<void>;
}

export interface Relation {
  table?: string;
  query?: string;
}

export const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** On lines of its own, since it may end in a comment. */
export const subqueryOf = (query: string): string => `(\n${query.replace(/;\s*(--.*\s*)*$/, '')}\n) as source`;

export const noSuchTable = (table: string | undefined, tables: string[]): Error =>
  new Error(
    `${table ? `it has no table ${table}` : 'name a table or a query'}; its tables are ${listNames(tables) || 'none'}`,
  );
