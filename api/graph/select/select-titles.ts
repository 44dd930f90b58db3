import { conditionsOf, keepMeeting } from '../conditions.ts';
import type { Criteria } from '../filtered-graph.ts';
import type { Graph } from '../graph.ts';
import type { Job } from '../job.ts';
import type { VertexSet } from '../vertex-set.ts';
import { CreditSweep } from './credit-sweep.ts';

/** `roles` is about the credits of `people`. Without people, it asks for any credit in one of those roles. */
export function* selectTitles(graph: Graph, criteria: Criteria, people: number[], titles: VertexSet): Job<void> {
  const credits = new CreditSweep(graph, criteria.roles);
  titles.addRange(0, graph.titleCount);
  for (const person of people) {
    yield* titles.narrow(graph, function* (theirs) {
      yield theirs.addAll(credits.neighboursOf(Uint32Array.of(person)));
    });
  }
  yield* keepMeeting(graph, titles, conditionsOf(graph, criteria));
  if (criteria.roles && people.length === 0) yield* titles.inBatches((batch) => credits.dropUncredited(batch, titles));
}
