import type { Order } from '../../http/schemas.ts';
import type { Criteria } from '../filtered-graph.ts';
import type { Graph } from '../graph.ts';
import type { Job } from '../job.ts';
import type { Ranking } from '../rank-vertices.ts';
import { sortKeyOf } from '../sort-keys.ts';
import type { Summary } from '../summary.ts';
import { VertexSet } from '../vertex-set.ts';
import { CreditSweep } from './credit-sweep.ts';
import { selectTitles } from './select-titles.ts';
import { Tally } from './tally.ts';

interface Selection {
  titles: VertexSet;
  people: VertexSet;
}

/** A filter is broad when it leaves this share of the titles. */
const BROAD = 1 / 6;
const SELECTIONS_KEPT = 24;
const broadSelections = new WeakMap<Graph, Map<string, Int32Array>>();

/**
 * A broad filter, such as "directors", passes over millions of credits, which takes 10 to 25 ms at full size. There are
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

export const lendSelection = <Result>(graph: Graph, work: (selection: Selection) => Job<Result>): Job<Result> =>
  VertexSet.lend(graph, (titles) => VertexSet.lend(graph, (people) => work({ titles, people })));

/** Fills an empty selection, and returns how to rank its people on the credits that pass the criteria. */
export function* selectPeople(
  graph: Graph,
  criteria: Criteria,
  sort: 'titles' | 'votes',
  order: Order,
  { titles, people }: Selection,
): Job<Ranking> {
  const ranking: Ranking = { key: sort === 'titles' ? 'degree' : sortKeyOf(graph, sort), order };
  if (Object.values(criteria).every((value) => value === undefined)) {
    people.addRange(graph.titleCount, graph.keys.length);
    return ranking;
  }

  yield* selectTitles(graph, { ...criteria, roles: undefined }, [], titles);
  const credits = new CreditSweep(graph, criteria.roles);
  const isBroad = titles.size >= BROAD * graph.titleCount;
  // Under a narrow filter, 30,000 people have enough titles in all to make the first page, and counting each one's took
  // 15 ms. A rough tally rules nearly all of them out.
  const tally = !isBroad && sort === 'titles' && order === 'desc' ? new Tally() : undefined;
  const add = titles.inBatches((batch) => {
    const credited = credits.neighboursOf(batch);
    people.addAll(credited);
    tally?.addAll(credited);
  });
  yield* isBroad ? addOnce(graph, criteria, people, add) : add;
  return { ...ranking, partOf: (person) => credits.total(person, titles, sort), mostOf: tally?.mostOf };
}

/** Selects ahead of any request by each role, in all titles and in films alone. No filters are broader. */
export function* selectBroadest(graph: Graph, summary: Summary): Job<void> {
  for (const kinds of [undefined, ['movie']]) {
    for (const roles of [undefined, ...summary.roles.map((role) => [role])]) {
      yield* lendSelection(graph, (selection) => selectPeople(graph, { roles, kinds }, 'votes', 'desc', selection));
    }
  }
}
