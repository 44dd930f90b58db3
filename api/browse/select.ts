import { conditionsOf, keepMeeting } from '../graph/conditions.ts';
import type { Criteria } from '../graph/filtered-graph.ts';
import type { Graph } from '../graph/graph.ts';
import type { Job } from '../graph/job.ts';
import { VertexSet } from '../graph/vertex-set.ts';
import { CreditSweep } from './credit-sweep.ts';
import type { ValueFilter } from './fact-filters.ts';

/** Keeps in `set` only what `find` adds to an empty one. */
const narrow = (graph: Graph, set: VertexSet, find: (found: VertexSet) => Job<void>): Job<void> =>
  VertexSet.lend(graph, function* (found) {
    yield* find(found);
    set.keepAmong(found);
  });

export function* keepWithValues(graph: Graph, set: VertexSet, filters: ValueFilter[]): Job<void> {
  for (const { index, ranges } of filters) yield* narrow(graph, set, (found) => index.find(ranges, found));
}

/** `roles` is about the credits of `people`. Without people, it asks for any credit in one of those roles. */
export function* selectTitles(graph: Graph, criteria: Criteria, people: number[], titles: VertexSet): Job<void> {
  const credits = new CreditSweep(graph, criteria.roles);
  titles.addRange(0, graph.titleCount);
  for (const person of people) {
    yield* narrow(graph, titles, function* (theirs) {
      yield theirs.addAll(credits.neighboursOf(Uint32Array.of(person)));
    });
  }
  yield* keepMeeting(graph, titles, conditionsOf(graph, criteria));
  if (criteria.roles && people.length === 0) yield* titles.inBatches((batch) => credits.dropUncredited(batch, titles));
}
