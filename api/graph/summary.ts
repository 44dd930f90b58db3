import { compareFame, type Graph, MISSING } from './graph.ts';
import { sortedSlice } from './sorted-slice.ts';

export const BEST_KNOWN_COUNT = 200;

/** What is asked often and takes a pass over all titles, so it is worked out once per build. */
export interface Summary {
  roles: string[];
  kinds: string[];
  genres: string[];
  years: { from: number; to: number } | null;
  rated: boolean;
  bestKnownTitles: number[];
}

const distinct = (values: string[]): string[] => [...new Set(values)].sort();

export function summarise(graph: Graph): Summary {
  return {
    roles: distinct(graph.creditGroups.flatMap(({ roles }) => roles)),
    kinds: distinct(graph.titleGroups.map(({ kind }) => kind)),
    genres: distinct(graph.titleGroups.flatMap(({ genres }) => genres)),
    years: rangeOf(graph.years),
    rated: graph.ratings.some((rating) => rating !== MISSING),
    bestKnownTitles: bestKnownTitles(graph),
  };
}

function rangeOf(years: Float32Array): Summary['years'] {
  let from = Number.POSITIVE_INFINITY;
  let to = MISSING;
  for (let title = 0; title < years.length; title++) {
    const year = years[title] as number;
    if (year !== MISSING && year < from) from = year;
    if (year > to) to = year;
  }
  return to === MISSING ? null : { from, to };
}

function bestKnownTitles(graph: Graph): number[] {
  const best = (titles: number[]): number[] =>
    sortedSlice(titles, 0, BEST_KNOWN_COUNT, (a, b) => compareFame(graph, a, b));
  let candidates: number[] = [];
  let toBeat: number | undefined;
  for (let title = 0; title < graph.titleCount; title++) {
    if (toBeat !== undefined && compareFame(graph, title, toBeat) > 0) continue;
    if (candidates.push(title) === 2 * BEST_KNOWN_COUNT) {
      candidates = best(candidates);
      toBeat = candidates.at(-1);
    }
  }
  return best(candidates);
}
