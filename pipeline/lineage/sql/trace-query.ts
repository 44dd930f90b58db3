import type { Query } from '../../compile/model.ts';
import { describePosition } from '../../compile/syntax-tree.ts';
import type { Rows } from './flow.ts';
import { NO_FROM, type Scope } from './scope.ts';
import { traceSelect } from './trace-select.ts';
import { Untraceable } from './untraceable.ts';

export interface TracedQuery extends Rows {
  /** Every input column that the SQL names, even to no effect. The query breaks without it. */
  named: ReadonlySet<string>;
}

/** Follows each column of a query to its inputs' columns. What it cannot follow is thrown, with line and column. */
export function traceQuery({ sql, ast }: Query, columnsOf: Scope['columnsOf']): TracedQuery {
  const named = new Set<string>();
  try {
    const rows = traceSelect(ast, { from: NO_FROM, windows: [], commonTables: new Map(), columnsOf, named });
    const names = rows.columns.map(({ name }) => name);
    const repeated = names.find((name, index) => names.indexOf(name) < index);
    if (repeated) throw new Untraceable(`it gives two columns called ${repeated}; rename one`, ast.targetList ?? ast);
    return { ...rows, named };
  } catch (error) {
    if (!(error instanceof Untraceable)) throw error;
    const before = Buffer.from(sql).subarray(0, error.offset).toString();
    throw new Error(`${error.message} (${describePosition(sql, [...before].length)})`);
  }
}
