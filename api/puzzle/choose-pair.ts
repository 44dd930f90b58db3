import { hash } from 'node:crypto';
import { FilteredGraph } from '../graph/filtered-graph.ts';
import { compareFame, creditBetween, type Graph, neighboursOf, votesOf } from '../graph/graph.ts';
import type { Job } from '../graph/job.ts';
import { findShortestPaths } from '../paths/shortest-paths.ts';

export interface Pair {
  from: number;
  to: number;
  par: number;
}

const STAR_COUNT = 120;
const LAST_LEADING_BILLING = 3;
/** Each pair of this many stars may be tried. On real data, one of the first few is fair. */
const STARS_TRIED = 12;
const FAIR_PARS = [2, 3];
/** A title is familiar with this share of the votes of the last best-known title. */
const FAMILIAR_SHARE = 1 / 3;

/** The best-known people who have a leading part in a best-known title, made up with others if they are too few. */
function starsOf(graph: Graph, bestKnownTitles: number[]): number[] {
  const leads = new Map<number, number>();
  for (const title of bestKnownTitles) {
    for (const person of neighboursOf(graph, title)) {
      const isLead = creditBetween(graph, title, person).billing <= LAST_LEADING_BILLING;
      leads.set(person, leads.get(person) || Number(isLead));
    }
  }
  return [...leads]
    .sort(([a, aLeads], [b, bLeads]) => bLeads - aLeads || compareFame(graph, a, b))
    .slice(0, STAR_COUNT)
    .map(([person]) => person);
}

/** Each star draws a lot of their own, so a nightly build that changes a few stars seldom changes the day's pair. */
function drawLots(graph: Graph, stars: number[], date: string): number[] {
  const lots = stars.map((star) => ({ star, lot: hash('sha256', `${date} ${graph.keys[star]}`) }));
  return lots.sort((a, b) => (a.lot < b.lot ? -1 : 1)).map(({ star }) => star);
}

function* titlesBetween(view: FilteredGraph, from: number, to: number): Job<number | null> {
  const hops = yield* findShortestPaths(view, from, to);
  return hops && hops.length / 2;
}

/**
 * The day's first fair pair: two or three titles apart, with a shortest path through familiar titles alone, so that
 * par can be made from memory. Failing that, the first pair that any path joins. Null if there is none.
 */
export function* choosePair(graph: Graph, bestKnownTitles: number[], date: string): Job<Pair | null> {
  const stars = drawLots(graph, starsOf(graph, bestKnownTitles), date).slice(0, STARS_TRIED);
  const minVotes = FAMILIAR_SHARE * Math.min(...bestKnownTitles.map((title) => votesOf(graph, title)));
  const [whole, familiar] = [new FilteredGraph(graph, {}), new FilteredGraph(graph, { minVotes })];
  const pairs = stars.flatMap((to, tried) => stars.slice(0, tried).map((from) => ({ from, to })));

  // The familiar titles are few, so they are searched first. Searching the whole graph for each pair took seconds.
  for (const { from, to } of pairs) {
    const par = (yield* titlesBetween(familiar, from, to)) ?? 0;
    if (FAIR_PARS.includes(par) && par === (yield* titlesBetween(whole, from, to))) return { from, to, par };
  }
  for (const { from, to } of pairs) {
    const par = yield* titlesBetween(whole, from, to);
    if (par !== null) return { from, to, par };
  }
  return null;
}
