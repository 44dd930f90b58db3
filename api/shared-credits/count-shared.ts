import type { FilteredGraph } from '../graph/filtered-graph.ts';
import { type Job, Pace } from '../graph/job.ts';

/** Every other vertex two hops from `centre`, with the number of neighbours that the two share. */
export function* countShared(view: FilteredGraph, centre: number): Job<Map<number, number>> {
  const pace = new Pace(view.graph);
  const shared = new Map<number, number>();
  for (const neighbour of view.neighboursOf(centre)) {
    for (const other of view.neighboursOf(neighbour)) shared.set(other, (shared.get(other) ?? 0) + 1);
    if (pace.after(neighbour)) yield;
  }
  shared.delete(centre);
  return shared;
}
