import { addTo } from '../../core/groups.ts';
import type { FilteredGraph } from '../graph/filtered-graph.ts';
import { compareFame } from '../graph/graph.ts';
import { type Job, Pace } from '../graph/job.ts';
import { sortedSlice } from '../graph/sorted-slice.ts';
import type { PageWindow } from '../http/paging.ts';
import type { Page } from '../http/schemas.ts';

/** A vertex two hops from the centre, and the neighbours that the two share. */
type Sharer = [vertex: number, shared: number[]];

/** One page of them, most shared first. The first hop is taken through `near`, and the second through `far`. */
export function* rankShared(
  near: FilteredGraph,
  far: FilteredGraph,
  centre: number,
  page: PageWindow,
): Job<Page & { sharers: Sharer[] }> {
  const { graph } = near;
  const pace = new Pace(graph);
  const shared = new Map<number, number[]>();
  for (const neighbour of near.neighboursOf(centre).sort((a, b) => compareFame(graph, a, b))) {
    for (const other of far.neighboursOf(neighbour)) addTo(shared, other, neighbour);
    if (pace.after(neighbour)) yield;
  }
  shared.delete(centre);
  const mostShared = (a: Sharer, b: Sharer): number => b[1].length - a[1].length || compareFame(graph, a[0], b[0]);
  return { sharers: sortedSlice([...shared], page.start, page.end, mostShared), ...page.describe(shared.size) };
}
