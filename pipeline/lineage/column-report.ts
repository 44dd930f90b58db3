import { modelFlow, reach, valueFlow } from './reach.ts';
import type { Lineage, Shaping, TracedColumn, TracedRelation } from './trace-project.ts';

/** A model's use of a column for something other than its values. `named` is a mention to no effect. */
export interface Use {
  model: string;
  column: string;
  role: 'key' | 'filter' | 'named';
}

export interface ColumnReport {
  column: string;
  /** The columns, near or far, whose values flow into it. Nearest first. */
  upstream: string[];
  /** The columns, near or far, that its values flow into. Nearest first. */
  downstream: string[];
  /** The relations whose rows it, or a column upstream, counts. */
  countsRowsOf: string[];
  /** The keys and filters on its way from the sources. */
  shapedBy: Use[];
  /** Where it, or a column downstream, is used for something other than its values. */
  shapes: Use[];
  /** Where the API shows it, or a column downstream, as a fact or in a served mart. */
  inApi: string[];
}

function usesIn(model: string, parts: Shaping[]): Use[] {
  const uses = (role: Use['role'], columns: string[]): Use[] =>
    [...new Set(columns)].map((column) => ({ model, column, role }));
  return [
    ...uses(
      'key',
      parts.flatMap(({ keys }) => keys),
    ),
    ...uses(
      'filter',
      parts.flatMap(({ filters }) => filters),
    ),
  ];
}

function allUsesIn(traced: TracedRelation): Use[] {
  const uses = usesIn(traced.relation, [traced, ...traced.columns]);
  const used = new Set([...uses.map(({ column }) => column), ...traced.columns.flatMap(({ values }) => values)]);
  const idle = traced.named.filter((column) => !used.has(column));
  return [...uses, ...idle.map((column): Use => ({ model: traced.relation, column, role: 'named' }))];
}

export function reportColumn(lineage: Lineage, { id, relation }: TracedColumn): ColumnReport {
  const { up, down } = valueFlow(lineage);
  const [sources, targets] = [new Set(reach([id], up)), new Set(reach([id], down))];
  const ancestors = reach([relation], modelFlow(lineage).up).flatMap((name) => lineage.relations.get(name) ?? []);
  return {
    column: id,
    upstream: [...sources].slice(1),
    downstream: [...targets].slice(1),
    countsRowsOf: [...new Set([...sources].flatMap((column) => lineage.columns.get(column)?.countsRowsOf ?? []))],
    shapedBy: ancestors.flatMap((traced) =>
      usesIn(traced.relation, [traced, ...traced.columns.filter((column) => sources.has(column.id))]),
    ),
    shapes: [...lineage.relations.values()].flatMap(allUsesIn).filter(({ column }) => targets.has(column)),
    inApi: [...new Set([...targets].flatMap((column) => lineage.columns.get(column)?.inApi ?? []))],
  };
}
