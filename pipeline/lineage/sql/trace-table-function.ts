import type { JsonTable, Node, RangeFunction, RangeTableFunc } from 'libpg-query';
import { findNodes } from '../../compile/syntax-tree.ts';
import { columnName } from './column-name.ts';
import { asKeys, type Column, combine, type Rows } from './flow.ts';
import { returnsSet, SINGLE_VALUES } from './functions.ts';
import type { Scope } from './scope.ts';
import { traceExpression } from './trace-expression.ts';
import { Untraceable } from './untraceable.ts';

function columnsOfCall(call: Node | undefined, definitions: unknown, scope: Scope, alias?: string): Column[] {
  const name = columnName(call);
  const args = call && 'FuncCall' in call ? (call.FuncCall.args ?? []) : undefined;
  if (name === 'unnest' && args && args.length > 1) {
    return args.map((array) => ({ ...combine([traceExpression(array, scope)]), name }));
  }
  const traced = traceExpression(call, scope);
  const flow = combine([traced]);
  const defined = findNodes(definitions, 'ColumnDef').map(({ colname = '' }) => ({ ...flow, name: colname }));
  const isKnown = !args || returnsSet(name) || SINGLE_VALUES.has(name) || /^jsonb?_to_record(set)?$/.test(name);
  if (!isKnown && flow.values.size === 0) {
    throw new Untraceable(`only the database knows where ${name}() gets its rows; select them from a model`, call);
  }
  if (defined.length > 0) return defined;
  return traced.fields ?? [{ ...flow, name: alias ?? name, standsFor: isKnown ? undefined : name }];
}

/** A function in FROM, or several under ROWS FROM. Each column depends on its function's arguments. */
export function traceFunctionTable(range: RangeFunction, scope: Scope): Rows & { name: string } {
  const calls = (range.functions ?? []).map((node) => ('List' in node ? (node.List.items ?? []) : []));
  const alias = calls.length === 1 ? range.alias?.aliasname : undefined;
  const columns = calls.flatMap(([call, defined]) => columnsOfCall(call, range.coldeflist ?? defined, scope, alias));
  const ordinality = range.ordinality ? [{ ...combine(columns), name: 'ordinality' }] : [];
  return { name: columnName(calls[0]?.[0]), columns: [...columns, ...ordinality], shape: asKeys(columns) };
}

/** JSON_TABLE and XMLTABLE, whose columns all come out of one document. */
export function traceDocumentTable(table: JsonTable | RangeTableFunc, scope: Scope): Rows {
  const { columns: definitions, ...document } = table;
  const source = traceExpression(document, scope);
  const named = [
    ...findNodes(definitions, 'JsonTableColumn'),
    ...findNodes(definitions, 'RangeTableFuncCol').map((column) => ({ ...column, name: column.colname })),
  ];
  const columns = named.flatMap(({ name, ...definition }) =>
    name ? [{ ...combine([source, traceExpression(definition, scope)]), name }] : [],
  );
  return { columns, shape: asKeys([source]) };
}
