import type { CommonTableExpr, Node, WithClause } from 'libpg-query';
import { nameParts } from '../../compile/syntax-tree.ts';
import { type Column, combine, type Rows } from './flow.ts';
import { rename, type Scope } from './scope.ts';
import { traceSubquery } from './trace-select.ts';
import { Untraceable } from './untraceable.ts';

/** The columns that SEARCH and CYCLE add. */
function addedColumns({ search_clause: search, cycle_clause: cycle }: CommonTableExpr, columns: Column[]): Column[] {
  const madeOf = (name: string | undefined, parts: Node[] | undefined): Column[] =>
    name ? [{ ...combine(columns.filter((column) => nameParts(parts).includes(column.name))), name }] : [];
  return [
    ...madeOf(search?.search_seq_column, search?.search_col_list),
    ...madeOf(cycle?.cycle_mark_column, cycle?.cycle_col_list),
    ...madeOf(cycle?.cycle_path_column, cycle?.cycle_col_list),
  ];
}

function traceOnce(table: CommonTableExpr, query: Node | undefined, scope: Scope): Rows {
  const rows = traceSubquery(query, scope);
  return { ...rows, columns: rename(rows.columns, table.aliascolnames, table) };
}

function withAddedColumns(table: CommonTableExpr, { columns, shape }: Rows): Rows {
  return { columns: [...columns, ...addedColumns(table, columns)], shape };
}

/** Grows with every round of a recursion that finds something new. */
function sizeOf({ columns, shape }: Rows): number {
  const flows = [...columns, shape];
  return flows.reduce((sum, flow) => sum + flow.values.size + flow.keys.size + flow.filters.size + +!flow.copyOf, 0);
}

/** Starts from the part before UNION, and goes round until no column gains anything. */
function traceRecursion(table: CommonTableExpr, scope: Scope): Rows {
  const { ctename = '', ctequery } = table;
  const select = ctequery && 'SelectStmt' in ctequery ? ctequery.SelectStmt : {};
  if (!select.larg) return traceOnce(table, ctequery, scope);
  const start = { SelectStmt: { ...select, rarg: select.larg } };
  let rows = withAddedColumns(table, traceOnce(table, start, scope));
  const inner = { ...scope, commonTables: new Map(scope.commonTables).set(ctename, () => rows) };
  for (let size = -1; size < sizeOf(rows); ) {
    size = sizeOf(rows);
    rows = withAddedColumns(table, traceOnce(table, ctequery, inner));
  }
  return rows;
}

/** Under RECURSIVE a table may read one that is defined after it, so each is traced when it is first read. */
function lazily(table: CommonTableExpr, scope: Scope): () => Rows {
  let rows: Rows | undefined;
  let started = false;
  return () => {
    if (rows) return rows;
    if (started) throw new Untraceable(`${table.ctename} reads itself, but not after a UNION`, table);
    started = true;
    rows = traceRecursion(table, scope);
    return rows;
  };
}

/** The scope with the tables of a WITH clause added. */
export function withCommonTables(clause: WithClause | undefined, outside: Scope): Scope {
  if (!clause) return outside;
  const commonTables = new Map(outside.commonTables);
  const scope = { ...outside, commonTables };
  const tables = (clause.ctes ?? []).flatMap((node) => ('CommonTableExpr' in node ? [node.CommonTableExpr] : []));
  for (const table of tables) {
    const rows = clause.recursive ? undefined : traceOnce(table, table.ctequery, scope);
    commonTables.set(table.ctename ?? '', rows ? () => rows : lazily(table, scope));
  }
  // A fault counts even in a table that nothing reads.
  for (const { ctename = '' } of tables) commonTables.get(ctename)?.();
  return scope;
}
