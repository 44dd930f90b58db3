import { degreeOf, type Graph, votesOf } from '../graph/graph.ts';
import { type Job, Pace } from '../graph/job.ts';
import { sortedSlice } from '../graph/sorted-slice.ts';
import type { Hop } from './side.ts';

/** From a vertex to the far end: how many ways there are, and the fame of the best. */
interface Onward {
  count: number;
  fame: number;
}

interface Prefix {
  vertex: number;
  before: Prefix | null;
  /** How much less famous the best path that starts this way is than the best of all. */
  shortfall: number;
  /** The place of `before` among its peers, which settles ties the same way whatever the limit. */
  rank: number;
}

// Logarithms, so that one famous name does not excuse a chain of unknowns. Whole numbers, so that sums are exact.
const fameOf = (graph: Graph, vertex: number): number =>
  Math.round(1000 * Math.log1p(votesOf(graph, vertex) + degreeOf(graph, vertex)));

/** Counts every path and picks the `limit` best known, in time that grows with the hops' size, not with the count. */
export function* rankPaths(
  graph: Graph,
  hops: Hop[],
  from: number,
  limit: number,
): Job<{ count: number; paths: number[][] }> {
  const pace = new Pace(graph);
  const onward = new Map<number, Onward>();
  const onwardOf = (vertex: number): Onward => onward.get(vertex) ?? { count: 1, fame: 0 };
  for (const hop of hops.toReversed()) {
    for (const [vertex, next] of hop) {
      const count = next.reduce((sum, other) => sum + onwardOf(other).count, 0);
      const best = next.reduce((most, other) => Math.max(most, onwardOf(other).fame), 0);
      onward.set(vertex, { count, fame: best + fameOf(graph, vertex) });
      if (pace.after(vertex)) yield;
    }
  }

  // Each prefix is scored by its best ending, so keeping `limit` of them at every hop loses none of the best paths.
  const keyAt = ({ vertex }: Prefix): number => graph.keys[vertex] as number;
  const best = (prefixes: Prefix[]): Prefix[] =>
    sortedSlice(prefixes, 0, limit, (a, b) => a.shortfall - b.shortfall || a.rank - b.rank || keyAt(a) - keyAt(b));
  let prefixes: Prefix[] = [{ vertex: from, before: null, shortfall: 0, rank: 0 }];
  for (const hop of hops) {
    let longer: Prefix[] = [];
    for (const [rank, before] of prefixes.entries()) {
      const bestNext = onwardOf(before.vertex).fame - fameOf(graph, before.vertex);
      for (const vertex of hop.get(before.vertex) ?? []) {
        longer.push({ vertex, before, rank, shortfall: before.shortfall + bestNext - onwardOf(vertex).fame });
      }
      if (longer.length > 10 * limit) longer = best(longer);
      if (pace.after(before.vertex)) yield;
    }
    prefixes = best(longer);
  }
  return { count: onwardOf(from).count, paths: prefixes.map(verticesOf) };
}

function verticesOf(last: Prefix): number[] {
  const vertices = [];
  for (let prefix: Prefix | null = last; prefix; prefix = prefix.before) vertices.push(prefix.vertex);
  return vertices.reverse();
}
