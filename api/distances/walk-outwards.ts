import type { FilteredGraph } from '../graph/filtered-graph.ts';
import type { Job } from '../graph/job.ts';
import { VertexSet } from '../graph/vertex-set.ts';

export interface Walk {
  /** How many people are at each degree before the last. */
  histogram: number[];
  /** The people at the last degree. */
  people: VertexSet;
}

/** Searches outwards from `person`, up to `lastDegree`. Levels are bit sets, so the graph is read in memory order. */
export function* walkOutwards(view: FilteredGraph, person: number, lastDegree = Infinity): Job<Walk> {
  const [seen, people, titles] = [new VertexSet(view.graph), new VertexSet(view.graph), new VertexSet(view.graph)];

  const emptyInto = (level: VertexSet, next: VertexSet): Job<void> =>
    level.inBatches((vertices) => {
      for (let at = 0; at < vertices.length; at++) {
        level.delete(vertices[at] as number);
        view.discover(vertices[at] as number, seen, next);
      }
    });

  seen.add(person);
  people.add(person);
  const histogram = [];
  for (let size = 1; size > 0 && histogram.length < lastDegree; size = people.size) {
    histogram.push(size);
    yield* emptyInto(people, titles);
    yield* emptyInto(titles, people);
  }
  return { histogram, people };
}
