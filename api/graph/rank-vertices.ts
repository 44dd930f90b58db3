import { compareFame, degreeOf, type Graph } from './graph.ts';
import type { Job } from './job.ts';
import { type SortKey, scoreOf } from './sort-keys.ts';
import { sortedSlice } from './sorted-slice.ts';
import type { VertexSet } from './vertex-set.ts';

export interface Ranking {
  key: SortKey | 'degree';
  order: 'desc' | 'asc';
  /** The value to rank by, when filters may make it smaller than the key's: a whole number, and 0 for none. */
  partOf?: (vertex: number) => number;
}

interface Scored {
  vertex: number;
  score: number;
}

/**
 * The first `count` of a set that rank after the vertex `after`. Ties go to the better known. It keeps only the best
 * so far, which most vertices fail to beat at a glance, so any page takes one pass and needs no sorted copy.
 */
export function* rankVertices(
  graph: Graph,
  set: VertexSet,
  { key, order, partOf }: Ranking,
  count: number,
  after?: number,
): Job<number[]> {
  const { values, unknown } = key === 'degree' ? { values: undefined, unknown: 0 } : key;
  const wholeOf = (vertex: number): number => (values ? (values[vertex] as number) : degreeOf(graph, vertex));
  const scored = (vertex: number): Scored => ({ vertex, score: scoreOf((partOf ?? wholeOf)(vertex), unknown, order) });
  const compare = (a: Scored, b: Scored): number => b.score - a.score || compareFame(graph, a.vertex, b.vertex);
  const start = after === undefined ? undefined : scored(after);
  const isSmallestPartBest = partOf !== undefined && order === 'asc';

  let kept: Scored[] = [];
  let toBeat: Scored = { vertex: -1, score: -Infinity };
  function offer(vertex: number): void {
    const entry = scored(vertex);
    if (entry.score < toBeat.score || (start && compare(entry, start) <= 0) || kept.push(entry) < 2 * count) return;
    kept = sortedSlice(kept, 0, count, compare);
    toBeat = kept.at(-1) as Scored;
  }

  yield* set.inBatches((vertices) => {
    for (let at = 0; at < vertices.length; at++) {
      const vertex = vertices[at] as number;
      const whole = values ? (values[vertex] as number) : degreeOf(graph, vertex);
      const atBest = scoreOf(isSmallestPartBest ? Math.min(whole, 1) : whole, unknown, order);
      if (atBest < toBeat.score) continue;
      if (atBest > toBeat.score || compareFame(graph, vertex, toBeat.vertex) < 0) offer(vertex);
    }
  });
  return sortedSlice(kept, 0, count, compare).map(({ vertex }) => vertex);
}
