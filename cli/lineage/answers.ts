import { addTo } from '../../core/groups.ts';
import { stagingTableOf } from '../../pipeline/compile/bronze-model.ts';
import { reportColumn, type Use } from '../../pipeline/lineage/column-report.ts';
import { arrowsAmong, toMermaid } from '../../pipeline/lineage/mermaid.ts';
import { type Directions, modelFlow, reach, valueFlow } from '../../pipeline/lineage/reach.ts';
import type { Lineage, TracedColumn, TracedRelation } from '../../pipeline/lineage/trace-project.ts';
import type { Project } from '../../pipeline/project.ts';
import { drawTree } from './draw-tree.ts';

/** One answer in the three forms that `lineage` prints. */
export interface Answer {
  json: object;
  tree(): string;
  mermaid(): string;
}

const ROLE_WORDS = { key: 'key', filter: 'filter', named: 'named, to no effect' };

const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? ['', title, ...lines] : []);

/** Adds to a source's column its heading and its file. */
export function labelSources({ contracts }: Project): (id: string) => string {
  const labels = new Map(
    contracts.flatMap((contract) =>
      contract.columns.map(({ name, field }) => [
        `${stagingTableOf(contract)}.${name}`,
        `${field} in ${contract.name}`,
      ]),
    ),
  );
  return (id) => (labels.has(id) ? `${id} (${labels.get(id)})` : id);
}

function bothWays(id: string, { up, down }: Directions, label?: (id: string) => string): string[] {
  return [
    ...section('Comes from', drawTree(up(id), up, label)),
    ...section('Flows into', drawTree(down(id), down, label)),
  ];
}

function drawUses(uses: Use[]): string[] {
  const byModel = new Map<string, string[]>();
  for (const { model, column, role } of uses) addTo(byModel, model, `${ROLE_WORDS[role]}: ${column}`);
  return drawTree([...byModel.keys()], (model) => byModel.get(model) ?? []);
}

export function answerColumn(column: TracedColumn, project: Project, lineage: Lineage): Answer {
  const report = reportColumn(lineage, column);
  const { upstream, downstream, countsRowsOf, shapedBy, shapes, inApi } = report;
  const [flow, label] = [valueFlow(lineage), labelSources(project)];
  const isMadeUp = upstream.length === 0 && countsRowsOf.length === 0 && !column.relation.startsWith('staging.');
  return {
    json: report,
    tree: () =>
      [
        label(column.id),
        column.description ?? 'It has no description.',
        ...(isMadeUp ? ['', 'No column flows into it: it is a constant, or it numbers rows.'] : []),
        ...section('Counts the rows of', drawTree(countsRowsOf)),
        ...bothWays(column.id, flow, label),
        ...section('Reaches the API as', drawTree(inApi)),
        ...section('Keys and filters that shape its rows', drawUses(shapedBy)),
        ...section('Models that use it for more than its values', drawUses(shapes)),
      ].join('\n'),
    mermaid: () => {
      const names = [...upstream.toReversed(), column.id, ...downstream];
      const nearest = shapedBy.filter((use) => use.model === column.relation && use.column !== column.id);
      const dotted = nearest.map((use) => ({ from: use.column, to: column.id, label: use.role }));
      return toMermaid(names, [...arrowsAmong(names, flow.up), ...dotted], column.id);
    },
  };
}

export function answerModel({ relation, columns }: TracedRelation, lineage: Lineage): Answer {
  const flow = modelFlow(lineage);
  const [upstream, downstream] = [reach([relation], flow.up).slice(1), reach([relation], flow.down).slice(1)];
  const names = [...upstream.toReversed(), relation, ...downstream];
  return {
    json: { model: relation, columns: columns.map(({ id }) => id), upstream, downstream },
    tree: () => [relation, columns.map(({ name }) => name).join(', '), ...bothWays(relation, flow)].join('\n'),
    mermaid: () => toMermaid(names, arrowsAmong(names, flow.up), relation),
  };
}

export function answerGraph(lineage: Lineage): Answer {
  const { up, down } = modelFlow(lineage);
  const names = [...lineage.relations.keys()];
  const ends = names.filter((name) => down(name).length === 0);
  const models = [...lineage.relations.values()].map(({ relation, inputs, columns }) => ({
    model: relation,
    inputs,
    columns: columns.map(({ id, values }) => ({ column: id, inputs: values })),
  }));
  return {
    json: { models },
    tree: () => ['Each model, above what it reads', ...drawTree(ends, up)].join('\n'),
    mermaid: () => toMermaid(names, arrowsAmong(names, up)),
  };
}
