import type { Label, ValueIndex } from '../facts/value-index.ts';
import { LAST_YEAR } from '../filters/schemas.ts';
import type { Graph } from '../graph/graph.ts';
import type { Job } from '../graph/job.ts';
import type { Summary } from '../graph/summary.ts';
import type { VertexSet } from '../graph/vertex-set.ts';
import type { FactFacets, TitleFacets } from './schemas.ts';

type Counts<Value> = { value: Value; count: number }[];

const present = <Value>(counts: Iterable<[Value, number]>): Counts<Value> =>
  [...counts].flatMap(([value, count]) => (count > 0 ? { value, count } : []));

/** Ties stay in the order given. */
const mostCommonFirst = <Value extends Label>(counts: Map<Value, number>): Counts<Value> =>
  present(counts).sort((a, b) => b.count - a.count);

export function* countFacts(indexes: Map<string, ValueIndex>, matches: VertexSet): Job<FactFacets> {
  const facets: FactFacets = {};
  for (const [name, index] of indexes) facets[name] = mostCommonFirst(yield* index.count(matches));
  return facets;
}

function tally({ titleGroupOf, years }: Graph, titles: Uint32Array, byGroup: Uint32Array, byDecade: Uint32Array): void {
  for (let at = 0; at < titles.length; at++) {
    const title = titles[at] as number;
    (byGroup[titleGroupOf[title] as number] as number)++;
    const year = years[title] as number;
    if (year >= 0 && year <= LAST_YEAR) (byDecade[((year | 0) / 10) | 0] as number)++;
  }
}

export function* countTitles(graph: Graph, summary: Summary, titles: VertexSet): Job<Omit<TitleFacets, 'facts'>> {
  const byGroup = new Uint32Array(graph.titleGroups.length);
  const byDecade = new Uint32Array(Math.ceil(LAST_YEAR / 10));
  yield* titles.inBatches((batch) => tally(graph, batch, byGroup, byDecade));

  const genres = new Map(summary.genres.map((genre) => [genre, 0]));
  const kinds = new Map(summary.kinds.map((kind) => [kind, 0]));
  graph.titleGroups.forEach((group, at) => {
    const count = byGroup[at] as number;
    kinds.set(group.kind, (kinds.get(group.kind) as number) + count);
    for (const genre of group.genres) genres.set(genre, (genres.get(genre) as number) + count);
  });
  return {
    genres: mostCommonFirst(genres),
    kinds: mostCommonFirst(kinds),
    decades: present(Array.from(byDecade, (count, decade) => [10 * decade, count])),
  };
}
