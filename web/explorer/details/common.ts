import type { FactDeclaration } from '../../../api/facts/schemas.ts';
import type { Node } from '../../../api/nodes/schemas.ts';
import { phrasesOf } from '../nodes/describe.ts';

export interface SharedNeighbour {
  node: Node;
  /** The selected nodes that it is credited with. */
  among: Node[];
}

/** The most widely shared first. `neighbours` is in the order of `selected`. */
export function sharedNeighbours(selected: Node[], neighbours: { node: Node }[][]): SharedNeighbour[] {
  const met = new Map<string, SharedNeighbour>();
  for (const [at, one] of selected.entries()) {
    for (const { node } of neighbours[at] ?? [])
      met.set(node.id, { node, among: [...(met.get(node.id)?.among ?? []), one] });
  }
  return [...met.values()].filter(({ among }) => among.length > 1).sort((a, b) => b.among.length - a.among.length);
}

const decadeOf = (year: number | null): string[] => (year ? [`${year - (year % 10)}s`] : []);

function traitsOf(node: Node, facts: FactDeclaration[]): [label: string, values: string[]][] {
  const own = facts
    .filter((fact) => fact.node === node.type)
    .map((fact): [string, string[]] => [fact.label, phrasesOf(node, fact)]);
  if (node.type === 'person') return [['Born', decadeOf(node.birthYear)], ...own];
  return [['Genres', node.genres], ['Decade', decadeOf(node.year)], ...own];
}

/** The genres, decade and facts that every one of the nodes has, in words. */
export function sharedTraits(nodes: Node[], facts: FactDeclaration[]): [label: string, words: string][] {
  const [first = [], ...others] = nodes.map((node) => new Map(traitsOf(node, facts)));
  return [...first].flatMap(([label, values]): [string, string][] => {
    const shared = values.filter((value) => others.every((traits) => traits.get(label)?.includes(value)));
    return shared.length > 0 ? [[label, shared.join(', ')]] : [];
  });
}
