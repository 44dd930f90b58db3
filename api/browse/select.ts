import { conditionsOf, keepMeeting } from '../graph/conditions.ts';
import { type Criteria, FilteredGraph } from '../graph/filtered-graph.ts';
import type { Graph } from '../graph/graph.ts';
import type { Job } from '../graph/job.ts';
import { VertexSet } from '../graph/vertex-set.ts';
import type { ValueFilter } from './fact-filters.ts';

export const hasFilters = (criteria: Criteria): boolean => Object.values(criteria).some((value) => value !== undefined);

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
  const view = new FilteredGraph(graph, { roles: criteria.roles });
  titles.addRange(0, graph.titleCount);
  for (const person of people) {
    yield* narrow(graph, titles, function* (theirs) {
      view.addNeighbours(Uint32Array.of(person), theirs);
      yield;
    });
  }
  yield* keepMeeting(graph, titles, conditionsOf(graph, criteria));
  if (criteria.roles && people.length === 0) yield* titles.inBatches((batch) => view.dropIsolated(batch, titles));
}

/** Those with a credit that passes the criteria. */
export function* selectPeople(graph: Graph, criteria: Criteria, people: VertexSet): Job<void> {
  if (!hasFilters(criteria)) return people.addRange(graph.titleCount, graph.keys.length);
  const { roles, ...ofTitles } = criteria;
  const view = new FilteredGraph(graph, { roles });
  yield* VertexSet.lend(graph, function* (titles) {
    yield* selectTitles(graph, ofTitles, [], titles);
    yield* titles.inBatches((batch) => view.addNeighbours(batch, people));
  });
}
