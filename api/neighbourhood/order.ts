import { compareFame, creditAt, type Graph, MISSING, neighbourAt } from '../graph/graph.ts';
import { scoreOf, sortKeyOf } from '../graph/sort-keys.ts';
import type { Order } from '../http/schemas.ts';
import type { Sort } from './schemas.ts';

function slotScore(graph: Graph, sort: Sort, order: Order): (slot: number) => number {
  if (sort === 'billing') return (slot) => scoreOf(creditAt(graph, slot).billing, MISSING, order);
  const { values, unknown } = sortKeyOf(graph, sort);
  return (slot) => scoreOf(values[neighbourAt(graph, slot)], unknown, order);
}

/** Compares two slots of one vertex. People have no year or rating, so under those sorts they all tie. */
export function slotOrder(graph: Graph, sort: Sort, order: Order): (a: number, b: number) => number {
  const byFame = (a: number, b: number): number => compareFame(graph, neighbourAt(graph, a), neighbourAt(graph, b));
  if (sort === 'votes' && order === 'desc') return byFame;
  const score = slotScore(graph, sort, order);
  return (a, b) => score(b) - score(a) || byFame(a, b);
}
