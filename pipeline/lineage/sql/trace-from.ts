import type { Alias, JoinExpr, Node, RangeVar } from 'libpg-query';
import { nameParts } from '../../compile/syntax-tree.ts';
import { asFilters, asKeys, type Column, combine, either, inputFlow, NO_FLOW, type Rows } from './flow.ts';
import { type From, findColumn, NO_FROM, noteNamed, rename, type Scope, sideBySide } from './scope.ts';
import { traceExpression } from './trace-expression.ts';
import { traceSubquery } from './trace-select.ts';
import { traceDocumentTable, traceFunctionTable } from './trace-table-function.ts';
import { Untraceable } from './untraceable.ts';

function asTable(rows: Rows, alias: Alias | undefined, ownNames: string[], at: unknown): From {
  const columns = rename(rows.columns, alias?.colnames, at);
  const names = alias?.aliasname ? [alias.aliasname] : ownNames;
  return { columns, shape: rows.shape, tables: [{ names, columns }] };
}

function traceRelation(range: RangeVar, scope: Scope): From {
  const { schemaname, relname = '', alias } = range;
  const commonTable = schemaname ? undefined : scope.commonTables.get(relname);
  if (commonTable) return asTable(commonTable(), alias, [relname], range);
  const relation = schemaname ? `${schemaname}.${relname}` : relname;
  const columns = scope.columnsOf(relation)?.map((name) => ({ ...inputFlow(`${relation}.${name}`), name }));
  if (!columns) throw new Untraceable(`the columns of ${relation} are not known`, range);
  return asTable({ columns, shape: { ...NO_FLOW, rowsOf: new Set([relation]) } }, alias, [relname, relation], range);
}

/** USING and NATURAL make one column of two. It holds the values of the side whose rows are all kept. */
function mergeColumn(name: string, join: JoinExpr, left: From, right: From): { merged: Column; sides: Column[] } {
  const [a, b] = [left, right].map(({ columns }) => findColumn(columns, name, join.rarg));
  if (!a || !b) throw new Untraceable(`the ${a ? 'right' : 'left'} side of this join has no column ${name}`, join.rarg);
  const flow = join.jointype === 'JOIN_FULL' ? either(a, b) : join.jointype === 'JOIN_RIGHT' ? b : a;
  return { merged: { ...flow, name }, sides: [a, b] };
}

function traceJoin(join: JoinExpr, before: From, scope: Scope): From {
  const left = traceItem(join.larg, before, scope);
  const right = traceItem(join.rarg, sideBySide(before, left), scope);
  const both = sideBySide(left, right);
  const shared = join.isNatural
    ? left.columns.map(({ name }) => name).filter((name) => right.columns.some((column) => column.name === name))
    : nameParts(join.usingClause);
  const merges = shared.map((name) => mergeColumn(name, join, left, right));
  const merged = merges.map(({ merged }) => merged);
  const sides = merges.flatMap(({ sides }) => sides);
  const keys = asKeys([...noteNamed(sides, scope), traceExpression(join.quals, { ...scope, from: both })]);
  const rows = {
    columns: [...merged, ...both.columns.filter(({ name }) => !shared.includes(name))],
    shape: combine([both.shape, keys]),
  };
  if (join.alias) return asTable(rows, join.alias, [], join);
  const usingAlias = join.join_using_alias?.aliasname;
  return { ...rows, tables: usingAlias ? [...both.tables, { names: [usingAlias], columns: merged }] : both.tables };
}

/** `before` is what stands to the item's left, which a function or a lateral subquery can see. */
function traceItem(node: Node | undefined, before: From, scope: Scope): From {
  const lateral = { ...scope, from: before };
  if (!node) return NO_FROM;
  if ('RangeVar' in node) return traceRelation(node.RangeVar, scope);
  if ('JoinExpr' in node) return traceJoin(node.JoinExpr, before, scope);
  if ('RangeSubselect' in node) {
    const { subquery, alias } = node.RangeSubselect;
    return asTable(traceSubquery(subquery, node.RangeSubselect.lateral ? lateral : scope), alias, [], node);
  }
  if ('RangeFunction' in node) {
    const { name, ...rows } = traceFunctionTable(node.RangeFunction, lateral);
    return asTable(rows, node.RangeFunction.alias, [name], node);
  }
  if ('JsonTable' in node) {
    return asTable(traceDocumentTable(node.JsonTable, lateral), node.JsonTable.alias, ['json_table'], node);
  }
  if ('RangeTableFunc' in node) {
    return asTable(traceDocumentTable(node.RangeTableFunc, lateral), node.RangeTableFunc.alias, ['xmltable'], node);
  }
  if ('RangeTableSample' in node) {
    const { relation, args, repeatable } = node.RangeTableSample;
    const table = traceItem(relation, before, scope);
    return { ...table, shape: combine([table.shape, asFilters([traceExpression([args, repeatable], lateral)])]) };
  }
  throw new Untraceable('lineage cannot follow this kind of table', node);
}

export function traceFrom(items: Node[], scope: Scope): From {
  return items.reduce((before: From, item) => sideBySide(before, traceItem(item, before, scope)), NO_FROM);
}
