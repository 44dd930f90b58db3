import type { FilteredGraph } from '../graph/filtered-graph.ts';
import { compareFame, degreeOf } from '../graph/graph.ts';
import { type Job, Pace } from '../graph/job.ts';
import { sortedSlice } from '../graph/sorted-slice.ts';
import { MAX_NEIGHBOURHOOD_NODES } from './schemas.ts';

/** Each of `ring` brings its best-known new neighbours, and has an even share of the room that is left. */
export function* secondRing(view: FilteredGraph, centre: number, ring: number[]): Job<number[]> {
  const { graph } = view;
  const pace = new Pace(graph);
  const found = new Set<number>();
  // Those with few neighbours go first, so that the others inherit the share they do not use.
  const smallestFirst = ring.toSorted((a, b) => degreeOf(graph, a) - degreeOf(graph, b));
  for (const [done, vertex] of smallestFirst.entries()) {
    const share = Math.floor((MAX_NEIGHBOURHOOD_NODES - 1 - ring.length - found.size) / (ring.length - done));
    const fresh = view.neighboursOf(vertex).filter((other) => other !== centre && !found.has(other));
    for (const other of sortedSlice(fresh, 0, share, (a, b) => compareFame(graph, a, b))) found.add(other);
    if (pace.after(vertex)) yield;
  }
  return [...found].sort((a, b) => compareFame(graph, a, b));
}
