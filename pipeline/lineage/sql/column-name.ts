import type { Node, SelectStmt } from 'libpg-query';
import { nameParts } from '../../compile/syntax-tree.ts';
import { functionName } from './functions.ts';

const FIXED_NAMES: Record<string, string> = {
  A_ArrayExpr: 'array',
  CoalesceExpr: 'coalesce',
  GroupingFunc: 'grouping',
  JsonArrayAgg: 'json_arrayagg',
  JsonArrayConstructor: 'json_array',
  JsonArrayQueryConstructor: 'json_array',
  JsonObjectAgg: 'json_objectagg',
  JsonObjectConstructor: 'json_object',
  JsonParseExpr: 'json',
  JsonScalarExpr: 'json_scalar',
  JsonSerializeExpr: 'json_serialize',
  RowExpr: 'row',
  XmlSerialize: 'xmlserialize',
};

/** `SVFOP_CURRENT_TIME_N` is `current_time`, and `IS_GREATEST` is `greatest`. */
const keywordOf = (operation = ''): string => operation.replace(/^(SVFOP|IS)_|_(N|OP)$/g, '').toLowerCase();

function firstColumnName({ larg, targetList, valuesLists }: SelectStmt): string | undefined {
  if (larg) return firstColumnName(larg);
  if (valuesLists) return 'column1';
  const [target] = targetList ?? [];
  return target && 'ResTarget' in target ? (target.ResTarget.name ?? columnName(target.ResTarget.val)) : undefined;
}

/** A name that survives a cast or a CASE around it. */
function firmName(node: Node | undefined): string | undefined {
  if (!node) return undefined;
  if ('ColumnRef' in node) return nameParts(node.ColumnRef.fields).findLast((part) => part !== '*');
  if ('A_Indirection' in node) {
    return (
      nameParts(node.A_Indirection.indirection).findLast((part) => part !== '*') ?? firmName(node.A_Indirection.arg)
    );
  }
  if ('FuncCall' in node) return functionName(node.FuncCall);
  if ('TypeCast' in node) return firmName(node.TypeCast.arg);
  if ('CollateClause' in node) return firmName(node.CollateClause.arg);
  if ('CaseExpr' in node) return firmName(node.CaseExpr.defresult);
  if ('A_Expr' in node) return node.A_Expr.kind === 'AEXPR_NULLIF' ? 'nullif' : undefined;
  if ('MinMaxExpr' in node) return keywordOf(node.MinMaxExpr.op);
  if ('SQLValueFunction' in node) return keywordOf(node.SQLValueFunction.op);
  if ('JsonFuncExpr' in node) return keywordOf(node.JsonFuncExpr.op);
  if ('XmlExpr' in node) return node.XmlExpr.op === 'IS_DOCUMENT' ? undefined : keywordOf(node.XmlExpr.op);
  if ('SubLink' in node) {
    const { subLinkType, subselect } = node.SubLink;
    if (subLinkType === 'EXISTS_SUBLINK') return 'exists';
    if (subLinkType === 'ARRAY_SUBLINK') return 'array';
    const isValue = subLinkType === 'EXPR_SUBLINK' && subselect && 'SelectStmt' in subselect;
    return isValue ? firstColumnName(subselect.SelectStmt) : undefined;
  }
  return FIXED_NAMES[Object.keys(node)[0] ?? ''];
}

function fallbackName(node: Node | undefined): string | undefined {
  if (!node) return undefined;
  if ('TypeCast' in node) return nameParts(node.TypeCast.typeName?.names).at(-1);
  if ('CollateClause' in node) return fallbackName(node.CollateClause.arg);
  if ('A_Indirection' in node) return fallbackName(node.A_Indirection.arg);
  return 'CaseExpr' in node ? 'case' : undefined;
}

/** The name that PostgreSQL gives a selected expression without an alias. */
export const columnName = (node: Node | undefined): string => firmName(node) ?? fallbackName(node) ?? '?column?';
