import type { A_Indirection, FuncCall, JsonAggConstructor, Node, SubLink, WindowDef } from 'libpg-query';
import { nameParts } from '../../compile/syntax-tree.ts';
import { asFilters, asKeys, combine, type Flow, NO_FLOW } from './flow.ts';
import { functionName, hidesQuery, RANKINGS, resultColumnsOf } from './functions.ts';
import { findColumn, resolve, type Scope } from './scope.ts';
import { traceSubquery } from './trace-select.ts';
import { Untraceable } from './untraceable.ts';

function traceWindow(window: WindowDef | undefined, scope: Scope, ranks: boolean): Flow {
  if (!window) return NO_FLOW;
  const { partitionClause, orderClause, startOffset, endOffset } = window;
  const order = traceExpression(orderClause, scope);
  const frame = asKeys([traceExpression([partitionClause, startOffset, endOffset], scope)]);
  // In the WINDOW clause, `name` defines a window; after OVER, it refers to one.
  const baseName = scope.windows.includes(window) ? window.refname : (window.name ?? window.refname);
  const base = scope.windows.find(({ name }) => name === baseName);
  if (baseName && !base) throw new Untraceable(`there is no window ${baseName}`, window);
  const earlier = { ...scope, windows: scope.windows.filter((other) => other !== window) };
  return combine([frame, ranks ? order : asKeys([order]), traceWindow(base, earlier, ranks)]);
}

/** What picks and orders the rows of an aggregate or a window. */
function traceAggregation(call: JsonAggConstructor & FuncCall, scope: Scope): Flow {
  const order = traceExpression(call.agg_order, scope);
  return combine([
    // A median is computed from what it is ordered by, and so is a rank.
    call.agg_within_group ? order : asKeys([order]),
    traceWindow(call.over, scope, RANKINGS.has(functionName(call))),
    asFilters([traceExpression(call.agg_filter, scope)]),
  ]);
}

function traceCall(call: FuncCall, scope: Scope): Flow {
  const name = functionName(call);
  if (hidesQuery(name))
    throw new Untraceable(`${name}() hides what it reads in a string; write it as a subquery`, call);
  const parts = combine([traceExpression(call.args, scope), traceAggregation(call, scope)]);
  const countsRows = name === 'count' && parts.values.size === 0;
  const flow = countsRows ? { ...parts, rowsOf: scope.from.shape.rowsOf } : parts;
  return { ...flow, fields: resultColumnsOf(name)?.map((name) => ({ ...flow, name })) };
}

function traceSubLink({ subLinkType, subselect, testexpr }: SubLink, scope: Scope): Flow {
  const { columns, ...rows } = traceSubquery(subselect, scope);
  const shape = asKeys([rows.shape]);
  if (subLinkType === 'EXISTS_SUBLINK') return shape;
  const flow = combine([traceExpression(testexpr, scope), ...columns, shape]);
  return subLinkType === 'EXPR_SUBLINK' ? { ...flow, copyOf: columns[0]?.copyOf } : flow;
}

/** Subscripts and fields, as in `genres[1]` and `(t).name`. */
function traceIndirection(node: A_Indirection, scope: Scope): Flow {
  return (node.indirection ?? []).reduce(
    (flow: Flow, step) => {
      if ('A_Indices' in step) return combine([flow, traceExpression(step, scope)]);
      if ('A_Star' in step) return flow;
      const [name = ''] = nameParts([step]);
      const field = findColumn(flow.fields ?? [], name, node);
      if (!field)
        throw new Untraceable(`lineage cannot tell what the field ${name} holds; select it as a column`, node);
      return field;
    },
    traceExpression(node.arg, scope),
  );
}

/** Follows an expression, or a list of them. Operators, casts, CASE and the like depend on all their parts. */
export function traceExpression(tree: unknown, scope: Scope): Flow {
  if (typeof tree !== 'object' || tree === null) return NO_FLOW;
  const node = tree as Node;
  if ('ColumnRef' in node) return resolve(node.ColumnRef, scope);
  if ('FuncCall' in node) return traceCall(node.FuncCall, scope);
  if ('SubLink' in node) return traceSubLink(node.SubLink, scope);
  if ('A_Indirection' in node) return traceIndirection(node.A_Indirection, scope);
  if ('CollateClause' in node) return traceExpression(node.CollateClause.arg, scope);
  if ('SelectStmt' in node) return traceSubLink({ subselect: node }, scope);
  if ('ParamRef' in node) throw new Untraceable('a model cannot take a parameter; write its value', node);
  if ('agg_filter' in tree || 'agg_order' in tree || 'over' in tree) return traceAggregation(tree as FuncCall, scope);
  return combine(Object.values(tree).map((part) => traceExpression(part, scope)));
}
