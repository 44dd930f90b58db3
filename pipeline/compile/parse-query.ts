import { hasSqlDetails, type Node, parseSync, type SelectStmt } from 'libpg-query';
import type { Query } from './model.ts';
import { describePosition, findNodes, objectsIn } from './syntax-tree.ts';

/** What can stand inside a SELECT and still write or lock. */
const FORBIDDEN = {
  intoClause: 'INTO',
  lockingClause: 'FOR UPDATE or FOR SHARE',
  InsertStmt: 'INSERT',
  UpdateStmt: 'UPDATE',
  DeleteStmt: 'DELETE',
  MergeStmt: 'MERGE',
};

/** Needs libpg-query's `loadModule()` to have finished. */
export function parseStatements(sql: string): Node[] {
  // The parser would stop at a NUL, and never see the rest.
  if (sql.includes('\0')) throw new Error('it holds a NUL character; save it as UTF-8');
  try {
    return sql.trim() === '' ? [] : (parseSync(sql).stmts ?? []).flatMap(({ stmt }) => stmt ?? []);
  } catch (error) {
    if (!hasSqlDetails(error) || !error.sqlDetails) throw error;
    throw new Error(`${error.message} (${describePosition(sql, error.sqlDetails.cursorPosition)})`);
  }
}

function inputsOf(ast: SelectStmt): string[] {
  const commonTables = new Set(findNodes(ast, 'CommonTableExpr').map(({ ctename }) => ctename));
  const inputs = findNodes(ast, 'RangeVar').flatMap(({ catalogname, schemaname, relname }) =>
    !schemaname && commonTables.has(relname) ? [] : [[catalogname, schemaname, relname].filter(Boolean).join('.')],
  );
  return [...new Set(inputs)];
}

/** Accepts one SELECT that only reads, and nothing else. */
export function parseQuery(sql: string): Query {
  const [statement, ...others] = parseStatements(sql);
  if (!statement || !('SelectStmt' in statement) || others.length > 0) {
    throw new Error('it must hold exactly one SELECT, and no other statement');
  }
  const ast = statement.SelectStmt;
  const objects = objectsIn(ast);
  for (const [key, words] of Object.entries(FORBIDDEN)) {
    if (objects.some((object) => key in object)) throw new Error(`it may only read, so it cannot use ${words}`);
  }
  return { sql, ast, inputs: inputsOf(ast) };
}
