import type { ColumnRef, Node, WindowDef } from 'libpg-query';
import { nameParts } from '../../compile/syntax-tree.ts';
import { type Column, combine, type Flow, NO_FLOW, type Rows } from './flow.ts';
import { Untraceable } from './untraceable.ts';

/** A table as a query can name it: by its alias, or else by its name, with or without the schema. */
export interface NamedTable {
  names: string[];
  columns: Column[];
}

/** A FROM clause or a part of one. Its `columns` are those that `*` and bare names see. */
export interface From extends Rows {
  tables: NamedTable[];
}

/** The names that one level of a query can see. */
export interface Scope {
  from: From;
  outer?: Scope;
  windows: WindowDef[];
  commonTables: ReadonlyMap<string, () => Rows>;
  /** The columns of a model or a source, by its `schema.name`. */
  columnsOf(relation: string): string[] | undefined;
  /** Collects every input column that the query names, whether or not it matters to the result. */
  named: Set<string>;
}

export const NO_FROM: From = { columns: [], tables: [], shape: NO_FLOW };

export function sideBySide(left: From, right: From): From {
  return {
    columns: [...left.columns, ...right.columns],
    tables: [...left.tables, ...right.tables],
    shape: combine([left.shape, right.shape]),
  };
}

/** Applies an alias's list of column names, which may be shorter than the columns. */
export function rename(columns: Column[], aliases: Node[] | undefined, at: unknown): Column[] {
  const names = nameParts(aliases);
  if (names.length > columns.length) {
    throw new Untraceable(`${names.length} column names are given, but lineage finds ${columns.length}`, at);
  }
  return columns.map((column, index) => ({ ...column, name: names[index] ?? column.name }));
}

export function findColumn(columns: Column[], name: string, at: unknown): Column | undefined {
  const [found, namesake] = columns.filter((column) => column.name === name);
  if (namesake) throw new Untraceable(`the column ${name} is ambiguous; put its table's name before it`, at);
  return found;
}

export function noteNamed(columns: Column[], scope: Scope): Column[] {
  for (const { copyOf } of columns) if (copyOf) scope.named.add(copyOf);
  return columns;
}

function findOutwards<T>(scope: Scope | undefined, find: (from: From) => T | undefined): T | undefined {
  return scope && (find(scope.from) ?? findOutwards(scope.outer, find));
}

const findTable = (name: string, scope: Scope): NamedTable | undefined =>
  findOutwards(scope, ({ tables }) => tables.find(({ names }) => names.includes(name)));

function wholeRow(columns: Column[], scope: Scope): Flow {
  return { ...combine(noteNamed(columns, scope)), fields: columns };
}

/** Resolves a name as PostgreSQL does: the nearest column, and failing that the whole row of a table. */
export function resolve(reference: ColumnRef, scope: Scope): Flow {
  const parts = nameParts(reference.fields);
  const [qualifier, name] = [parts.slice(0, -1).join('.'), parts.at(-1) ?? ''];
  const table = findTable(qualifier || name, scope);
  if (qualifier && !table) throw new Untraceable(`no table here is called ${qualifier}`, reference);

  const visible = qualifier && table ? table.columns : scope.from.columns;
  if (endsInStar(reference.fields)) return wholeRow(visible, scope);
  const column = qualifier
    ? findColumn(visible, name, reference)
    : findOutwards(scope, ({ columns }) => findColumn(columns, name, reference));
  if (column) {
    noteNamed([column], scope);
    return column;
  }
  if (!qualifier && table) return wholeRow(table.columns, scope);
  const known = [...new Set(visible.map((other) => other.name))].join(', ');
  throw new Untraceable(`there is no column ${parts.join('.')}${known && ` among ${known}`}`, reference);
}

export const endsInStar = (parts: Node[] = []): boolean => 'A_Star' in (parts.at(-1) ?? {});
