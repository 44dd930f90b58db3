import type { Name } from '../../../db/search-names.ts';
import { type Graph, keyOf, neighboursOf, vertexOf } from '../../graph/graph.ts';

/** The ids of a title's people, or of a person's titles. */
export function creditedWith(graph: Graph, { type, id }: Name): number[] {
  const vertex = vertexOf(graph, { type, key: id });
  return vertex === undefined ? [] : [...neighboursOf(graph, vertex)].map((other) => keyOf(graph, other).key);
}
