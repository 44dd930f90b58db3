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
      yield credits.addNeighbours(Uint32Array.of(person), theirs);
    });
  }
  yield* keepMeeting(graph, titles, conditionsOf(graph, criteria));
  if (criteria.roles && people.length === 0) yield* titles.inBatches((batch) => credits.dropUncredited(batch, titles));
}

/** The shares of the titles that a broad filter leaves at least, and a narrow one at most. */
const [BROAD, NARROW] = [1 / 6, 1 / 12];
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

/** Small enough for the processor's cache, so several people share each place. */
const TALLY_PLACES = 2 ** 17;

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
  const share = titles.size / graph.titleCount;
  const tally = sort === 'titles' && share <= NARROW ? new Uint32Array(TALLY_PLACES) : undefined;
  const add = titles.inBatches((batch) => {
    credits.addNeighbours(batch, people);
    if (tally) credits.tallyNeighbours(batch, tally);
  });
  yield* share >= BROAD ? addOnce(graph, criteria, people, add) : add;
  return { partOf, mostOf: tally && ((person) => tally[person % TALLY_PLACES] as number) };
}
