import type { ColumnReport, DictionaryEntry } from '../../../../console/dictionary/schemas.ts';
import { splitColumn } from '../addresses.ts';

/** What a chosen column lights in the graph of models. */
export interface Way {
  /** The columns that carry its values, by relation. */
  columns: Map<string, string[]>;
  /** The edges that its values flow along. */
  valueEdges: Set<string>;
  /** The edges along which a key or a filter shapes it, or it shapes others. */
  shapingEdges: Set<string>;
}

export const edgeId = (from: string, to: string): string => `${from} > ${to}`;

export function lightWay(entries: DictionaryEntry[], report: ColumnReport): Way {
  const [above, below] = [new Set([...report.upstream, report.column]), new Set([report.column, ...report.downstream])];
  const way: Way = { columns: new Map(), valueEdges: new Set(), shapingEdges: new Set() };
  for (const { relation, columns } of entries) {
    const lit = columns.filter(({ id }) => above.has(id) || below.has(id));
    if (lit.length > 0)
      way.columns.set(
        relation,
        lit.map(({ name }) => name),
      );
    // A column downstream may also have inputs that never touch the chosen one.
    const inputs = lit.flatMap(({ id, values }) => values.filter((input) => above.has(id) || below.has(input)));
    for (const input of inputs) way.valueEdges.add(edgeId(splitColumn(input).relation, relation));
  }
  const uses = [...report.shapedBy.filter(({ model }) => way.columns.has(model)), ...report.shapes];
  for (const { model, column, role } of uses) {
    if (role !== 'named') way.shapingEdges.add(edgeId(splitColumn(column).relation, model));
  }
  return way;
}
