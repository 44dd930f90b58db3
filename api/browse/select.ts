import { conditionsOf, keepMeeting } from '../graph/conditions.ts';
import type { Criteria } from '../graph/filtered-graph.ts';
import type { Graph } from '../graph/graph.ts';
import type { Job } from '../graph/job.ts';
import type { Ranking } from '../graph/rank-vertices.ts';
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

/** A filter is broad when it leaves this share of the titles. */
const BROAD = 1 / 6;
const SELECTIONS_KEPT = 24;
const broadSelections = new WeakMap<Graph, Map<string, Int32Array>>();

/**
 * A broad filter, such as "directors", passes over millions of credits, which takes 15 to 25 ms at full size. There are
 * few such filters, and every page and sort repeats one, so the people of the latest are kept: 650 kB for each.
 */
function* addOnce(graph: Graph, criteria: Criteria, people: VertexSet, add: Job<void>): Job<void> {
  const kept = broadSelections.get(graph) ?? new Map<string, Int32Array>();
  broadSelections.set(graph, kept);
  const key = JSON.stringify(criteria);
  const found = kept.get(key);
  if (found) people.words.set(found);
  else yield* add;
  kept.delete(key);
  kept.set(key, found ?? people.words.slice());
  if (kept.size > SELECTIONS_KEPT) kept.delete(kept.keys().next().value as string);
}

/** A rough count of each person's credits. To fit the processor's cache, people share places and counts stop at 255. */
class Tally {
  readonly #counts = new Uint8Array(2 ** 17);

  addAll(people: Uint32Array): void {
    const counts = this.#counts;
    for (let at = 0; at < people.length; at++) {
      const place = (people[at] as number) & (counts.length - 1);
      (counts[place] as number) += +((counts[place] as number) < 255);
    }
  }

  readonly mostOf = (person: number): number => {
    const count = this.#counts[person & (this.#counts.length - 1)] as number;
    return count < 255 ? count : Infinity;
  };
}

/**
 * Adds to `people` those with a credit that passes the criteria, and to `titles` the titles that do.
 * Returns how to add up those credits alone, unless all credits pass.
 */
export function* selectPeople(
  graph: Graph,
  criteria: Criteria,
  sort: 'titles' | 'votes',
  { people, titles }: Record<'people' | 'titles', VertexSet>,
): Job<Pick<Ranking, 'partOf' | 'mostOf'>> {
  if (Object.values(criteria).every((value) => value === undefined)) {
    people.addRange(graph.titleCount, graph.keys.length);
    return {};
  }
  const { roles, ...ofTitles } = criteria;
  const credits = new CreditSweep(graph, roles);
  const partOf = (person: number): number => credits.total(person, titles, sort);
  yield* selectTitles(graph, ofTitles, [], titles);

  // Under a narrow filter, 40,000 people have enough titles in all to make the first page, and counting each one's took
  // 15 ms. A rough tally rules nearly all of them out.
  const isBroad = titles.size >= BROAD * graph.titleCount;
  const tally = sort === 'titles' && !isBroad ? new Tally() : undefined;
  const add = titles.inBatches((batch) => {
    const credited = credits.neighboursOf(batch);
    people.addAll(credited);
    tally?.addAll(credited);
  });
  yield* isBroad ? addOnce(graph, criteria, people, add) : add;
  return { partOf, mostOf: tally?.mostOf };
}
