import { compareFame, creditAt, type Graph, isTitle, MISSING, neighbourAt } from '../graph/graph.ts';
import type { Sort } from './schemas.ts';

/** Compares two slots of one vertex. People have no year or rating, so under those sorts they all tie. */
export function slotOrder(graph: Graph, sort: Sort): (a: number, b: number) => number {
  const byFame = (a: number, b: number): number => compareFame(graph, neighbourAt(graph, a), neighbourAt(graph, b));
  if (sort === 'votes') return byFame;
  if (sort === 'billing') return (a, b) => creditAt(graph, a).billing - creditAt(graph, b).billing || byFame(a, b);

  const values = sort === 'year' ? graph.years : graph.ratings;
  const valueAt = (slot: number): number => {
    const vertex = neighbourAt(graph, slot);
    return isTitle(graph, vertex) ? (values[vertex] as number) : MISSING;
  };
  return (a, b) => (valueAt(a) === valueAt(b) ? byFame(a, b) : valueAt(b) - valueAt(a));
}
