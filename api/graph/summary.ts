import { type Graph, MISSING } from './graph.ts';
import { finish } from './job.ts';
import { rankVertices } from './rank-vertices.ts';
import { sortKeyOf } from './sort-keys.ts';
import { VertexSet } from './vertex-set.ts';

const BEST_KNOWN_COUNT = 200;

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
  const titles = new VertexSet(graph);
  titles.addRange(0, graph.titleCount);
  return finish(rankVertices(graph, titles, { key: sortKeyOf(graph, 'votes'), order: 'desc' }, BEST_KNOWN_COUNT));
}
