import type { Edge, Node } from '../../../api/nodes/schemas.ts';
import { byEnds, edgeId, type Scene } from './scene.ts';

/** What is drawn between two nodes: a credit, or all the titles that two people share. */
export interface Line {
  id: string;
  source: string;
  target: string;
  credit?: Edge;
  shared?: Node[];
}

export const weightOf = ({ shared }: Line): number => shared?.length ?? 1;

export const farEnd = ({ source, target }: Line, id: string): string => (source === id ? target : source);

export const creditLines = (edges: Edge[]): Line[] =>
  edges.map((credit) => ({ id: edgeId(credit), source: credit.titleId, target: credit.personId, credit }));

export function sharedTitleLines(edges: Edge[], nodes: Scene['nodes']): Line[] {
  const lines = new Map<string, Line & { shared: Node[] }>();
  for (const [titleId, credits] of byEnds(edges, ({ titleId }) => [titleId])) {
    const title = nodes.get(titleId)?.node;
    if (!title) continue;
    const people = credits.map(({ personId }) => personId).sort();
    for (const [index, source] of people.entries()) {
      for (const target of people.slice(index + 1)) {
        const id = `${source}-${target}`;
        const line = lines.get(id) ?? { id, source, target, shared: [] };
        line.shared.push(title);
        lines.set(id, line);
      }
    }
  }
  return [...lines.values()];
}
