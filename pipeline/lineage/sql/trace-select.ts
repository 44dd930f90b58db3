import type { Node, ResTarget, SelectStmt } from 'libpg-query';
import { findNodes, nameParts } from '../../compile/syntax-tree.ts';
import { columnName } from './column-name.ts';
import { asFilters, asKeys, type Column, combine, either, type Flow, NO_FLOW, type Rows } from './flow.ts';
import { functionName, returnsSet } from './functions.ts';
import { endsInStar, NO_FROM, type Scope } from './scope.ts';
import { withCommonTables } from './trace-common-tables.ts';
import { traceExpression } from './trace-expression.ts';
import { traceFrom } from './trace-from.ts';
import { Untraceable } from './untraceable.ts';

function isStar(node: Node): boolean {
  if ('ColumnRef' in node) return endsInStar(node.ColumnRef.fields);
  return 'A_Indirection' in node && endsInStar(node.A_Indirection.indirection);
}

function traceTarget(target: ResTarget, scope: Scope): Column[] {
  const flow = traceExpression(target.val, scope);
  if (!target.val || !isStar(target.val)) {
    return [{ ...flow, name: target.name ?? columnName(target.val), standsFor: undefined }];
  }
  const unknown = flow.fields?.find((column) => column.standsFor)?.standsFor;
  if (flow.fields && !unknown) return flow.fields;
  const owner = unknown ? `${unknown}()` : 'this value';
  throw new Untraceable(`only the database knows the columns of ${owner}; name them in place of *`, target);
}

/** A function such as unnest() multiplies the rows, even where nothing reads its column. */
function multipliesRows(target: ResTarget): boolean {
  const inSubqueries = new Set(findNodes(findNodes(target, 'SubLink'), 'FuncCall'));
  return findNodes(target, 'FuncCall').some((call) => returnsSet(functionName(call)) && !inSubqueries.has(call));
}

/** An item of GROUP BY, ORDER BY or DISTINCT ON, which may also name a selected column or give its place. */
function traceKey(node: Node, selected: Column[], scope: Scope, prefer: 'input' | 'selected'): Flow {
  const traceAll = (nodes: Node[] = []): Flow => combine(nodes.map((item) => traceKey(item, selected, scope, prefer)));
  if ('SortBy' in node && node.SortBy.node) return traceAll([node.SortBy.node]);
  if ('GroupingSet' in node) return traceAll(node.GroupingSet.content);
  if ('RowExpr' in node && prefer === 'input') return traceAll(node.RowExpr.args);
  if ('A_Const' in node && node.A_Const.ival) {
    const place = node.A_Const.ival.ival ?? 0;
    const column = selected[place - 1];
    if (!column) throw new Untraceable(`there is no column number ${place}`, node);
    return column;
  }
  const [name, qualified] = 'ColumnRef' in node ? nameParts(node.ColumnRef.fields) : [];
  const isNamed = (column: Column): boolean => !qualified && column.name === name;
  const hiddenByInput = prefer === 'input' && scope.from.columns.some(isNamed);
  return (!hiddenByInput && selected.find(isNamed)) || traceExpression(node, scope);
}

function tracePlainSelect(select: SelectStmt, scope: Scope): Rows {
  const targets = (select.targetList ?? []).flatMap((node) => ('ResTarget' in node ? [node.ResTarget] : []));
  const traced = targets.map((target) => ({ target, columns: traceTarget(target, scope) }));
  const columns = traced.flatMap(({ columns }) => columns);
  // A bare DISTINCT is parsed as a list of one empty node.
  const distinct = (select.distinctClause ?? []).flatMap((node) =>
    Object.keys(node).length === 0 ? columns : [traceKey(node, columns, scope, 'selected')],
  );
  const groups = (select.groupClause ?? []).map((node) => traceKey(node, columns, scope, 'input'));
  const multipliers = traced.flatMap(({ target, columns }) => (multipliesRows(target) ? columns : []));
  const conditions = traceExpression([select.whereClause, select.havingClause], scope);
  const keys = asKeys([...distinct, ...groups, ...multipliers]);
  return { columns, shape: combine([scope.from.shape, keys, asFilters([conditions])]) };
}

function traceValues(lists: Node[], scope: Scope): Rows {
  const rows = lists.map((list) => ('List' in list ? (list.List.items ?? []) : []));
  const columns = (rows[0] ?? []).map((_, index) => ({
    ...rows.map((row) => traceExpression(row[index], scope)).reduce(either),
    name: `column${index + 1}`,
  }));
  return { columns, shape: NO_FLOW };
}

function traceSetOperation({ op, all, larg = {}, rarg = {} }: SelectStmt, scope: Scope): Rows {
  const [left, right] = [traceSelect(larg, scope), traceSelect(rarg, scope)];
  if (left.columns.length !== right.columns.length) {
    throw new Untraceable(`one side has ${left.columns.length} columns and the other ${right.columns.length}`, rarg);
  }
  const shape = combine([left.shape, right.shape]);
  if (op === 'SETOP_EXCEPT') {
    return { columns: left.columns, shape: combine([shape, asKeys(left.columns), asFilters(right.columns)]) };
  }
  const columns = left.columns.map((column, index) => ({
    ...either(column, right.columns[index] ?? NO_FLOW),
    name: column.name,
  }));
  return { columns, shape: op === 'SETOP_UNION' && all ? shape : combine([shape, asKeys(columns)]) };
}

/** Follows a query, which can see the names in `outer`. */
export function traceSelect(select: SelectStmt, outer: Scope): Rows {
  const windows = (select.windowClause ?? []).flatMap((node) => ('WindowDef' in node ? [node.WindowDef] : []));
  const level = withCommonTables(select.withClause, { ...outer, outer, from: NO_FROM, windows });
  const scope = { ...level, from: traceFrom(select.fromClause ?? [], level) };
  const { columns, shape } = select.larg
    ? traceSetOperation(select, scope)
    : select.valuesLists
      ? traceValues(select.valuesLists, scope)
      : tracePlainSelect(select, scope);
  const order = (select.sortClause ?? []).map((node) => traceKey(node, columns, scope, 'selected'));
  const limits = traceExpression([select.limitCount, select.limitOffset], scope);
  return { columns, shape: combine([shape, asKeys(order), asFilters([limits])]) };
}

export function traceSubquery(node: Node | undefined, outer: Scope): Rows {
  if (node && 'SelectStmt' in node) return traceSelect(node.SelectStmt, outer);
  throw new Untraceable('lineage can follow only a SELECT', node);
}
