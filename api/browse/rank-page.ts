import type { NodeType } from '../../core/ids.ts';
import { type Graph, keyOf, vertexOf } from '../graph/graph.ts';
import type { Job } from '../graph/job.ts';
import { type Ranking, rankVertices } from '../graph/rank-vertices.ts';
import type { VertexSet } from '../graph/vertex-set.ts';
import { numberAt, type Place, wrongCursor } from '../http/paging.ts';
import type { Page } from '../http/schemas.ts';

export interface RankedPage extends Page {
  vertices: number[];
}

/** The cursor holds the last node of the page before, so the thousandth page costs no more than the first. */
export function* rankPage(
  graph: Graph,
  type: NodeType,
  matches: VertexSet,
  ranking: Ranking,
  place: Place,
  limit: number,
): Job<RankedPage> {
  const key = numberAt(place);
  const after = key === undefined ? undefined : vertexOf(graph, { type, key });
  if (key !== undefined && (after === undefined || !matches.has(after))) throw wrongCursor();
  const ranked = yield* rankVertices(graph, matches, ranking, limit + 1, after);
  const vertices = ranked.slice(0, limit);
  const nextCursor = ranked.length > limit ? place.cursorAt(keyOf(graph, vertices.at(-1) as number).key) : null;
  return { vertices, total: matches.size, nextCursor };
}
