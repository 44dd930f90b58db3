import type { Graph } from '../graph/graph.ts';
import type { Job } from '../graph/job.ts';
import { type Ranking, rankVertices } from '../graph/rank-vertices.ts';
import type { VertexSet } from '../graph/vertex-set.ts';
import { numberAt, type Place, wrongCursor } from '../http/paging.ts';
import type { Page } from '../http/schemas.ts';

export interface RankedPage extends Page {
  vertices: number[];
}

/** The cursor holds the last vertex of the page before, so the thousandth page costs no more than the first. */
export function* rankPage(
  graph: Graph,
  matches: VertexSet,
  ranking: Ranking,
  place: Place,
  limit: number,
): Job<RankedPage> {
  const after = numberAt(place);
  if (after !== undefined && !matches.has(after)) throw wrongCursor();
  const ranked = yield* rankVertices(graph, matches, ranking, limit + 1, after);
  const vertices = ranked.slice(0, limit);
  const nextCursor = ranked.length > limit ? place.cursorAt(vertices.at(-1) as number) : null;
  return { vertices, total: matches.size, nextCursor };
}
