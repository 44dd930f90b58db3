import { Graph, layout } from '@dagrejs/dagre';
import type { Position } from 'cytoscape';
import type { DictionaryEntry } from '../../../../console/dictionary/schemas.ts';

export const CARD = { width: 140, height: 52 };

export interface Route {
  from: string;
  to: string;
  /** Where the edge bends, as Cytoscape wants it: how far along the straight line, and how far to its side. */
  weights: number[];
  distances: number[];
}

export interface Layout {
  positions: Map<string, Position>;
  routes: Route[];
}

function bendsOf(from: Position, to: Position, points: Position[]): Pick<Route, 'weights' | 'distances'> {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  return {
    weights: points.map(({ x, y }) => ((x - from.x) * dx + (y - from.y) * dy) / length ** 2),
    distances: points.map(({ x, y }) => ((y - from.y) * dx - (x - from.x) * dy) / length),
  };
}

/** Sources at the top, each model below what it reads, and edges that go round the cards between. */
export function layOut(entries: DictionaryEntry[]): Layout {
  const shown = new Set(entries.map(({ relation }) => relation));
  const graph = new Graph().setGraph({ nodesep: 14, edgesep: 12, ranksep: 36 });
  for (const { relation, inputs } of entries) {
    graph.setNode(relation, { ...CARD });
    for (const input of inputs.filter((other) => shown.has(other))) graph.setEdge(input, relation, {});
  }
  layout(graph);
  const positionOf = (relation: string): Position => ({ x: graph.node(relation).x, y: graph.node(relation).y });
  return {
    positions: new Map(entries.map(({ relation }) => [relation, positionOf(relation)])),
    routes: graph.edges().map(({ v: from, w: to }) => ({
      from,
      to,
      ...bendsOf(positionOf(from), positionOf(to), graph.edge(from, to).points.slice(1, -1)),
    })),
  };
}
