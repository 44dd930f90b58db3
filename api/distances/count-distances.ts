import type { FilteredGraph } from '../graph/filtered-graph.ts';
import { type Job, Pace } from '../graph/job.ts';
import { VertexSet } from '../graph/vertex-set.ts';

/** How many people are at each degree from `person`. Levels are bit sets, so the graph is read in memory order. */
export function* countDistances(view: FilteredGraph, person: number): Job<number[]> {
  const pace = new Pace(view.graph);
  const [seen, people, titles] = [new VertexSet(view.graph), new VertexSet(view.graph), new VertexSet(view.graph)];

  /** Empties `level` into `next`, and returns its size. */
  function* advance(level: VertexSet, next: VertexSet): Job<number> {
    let size = 0;
    for (let vertex = level.firstFrom(0); vertex >= 0; vertex = level.firstFrom(vertex)) {
      level.delete(vertex);
      view.discover(vertex, seen, next);
      size++;
      if (pace.after(vertex)) yield;
    }
    yield;
    return size;
  }

  seen.add(person);
  people.add(person);
  const histogram = [];
  for (let size = yield* advance(people, titles); size > 0; size = yield* advance(people, titles)) {
    histogram.push(size);
    yield* advance(titles, people);
  }
  return histogram;
}
