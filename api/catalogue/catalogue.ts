import { formatId, type NodeKey, parseId } from '../../core/ids.ts';
import type { Marts } from '../../db/marts.ts';
import type { FactStore } from '../facts/fact-store.ts';
import type { BackgroundJob } from '../graph/background-job.ts';
import type { VertexPair } from '../graph/credits-among.ts';
import type { Centre } from '../graph/find-centres.ts';
import { creditBetween, type Graph, keyOf, vertexOf } from '../graph/graph.ts';
import type { LoadedGraph } from '../graph/load/load-graph.ts';
import { notFound } from '../http/problem.ts';
import { type Credit, type Hydrated, hydrate } from '../nodes/hydrate.ts';
import type { Person, Title } from '../nodes/schemas.ts';

/** A graph in memory, and what lasts as long as it does. Builds that have the same graph share it. */
export interface HeldGraph extends LoadedGraph {
  centres: BackgroundJob<Centre[]>;
  graphFreed: AbortSignal;
  /** Call it once no request uses the graph. */
  freeGraph(): void;
}

/** One build, as a route sees it. A request keeps the same one from start to end, so no reply mixes two. */
export interface Catalogue extends Marts, HeldGraph {
  facts: FactStore;
}

export function findVertex(graph: Graph, id: string): number | undefined {
  const key = parseId(id);
  return key ? vertexOf(graph, key) : undefined;
}

export function requireVertex(graph: Graph, id: string): number {
  const vertex = findVertex(graph, id);
  if (vertex === undefined) throw notFound(`${id} is not in the catalogue.`);
  return vertex;
}

export const requireVertices = (graph: Graph, ids: string[]): number[] => ids.map((id) => requireVertex(graph, id));

export function idOf(graph: Graph, vertex: number): string {
  const { type, key } = keyOf(graph, vertex);
  return formatId(type, key);
}

/** What to read for some vertices, and for the credits that join some pairs of them. */
export const rowsFor = (graph: Graph, vertices: number[], credits: VertexPair[]): [NodeKey[], Credit[]] => [
  vertices.map((vertex) => keyOf(graph, vertex)),
  // Every title's vertex is smaller than every person's.
  credits.map(([a, b]) => ({
    title: keyOf(graph, Math.min(a, b)).key,
    person: keyOf(graph, Math.max(a, b)).key,
    group: creditBetween(graph, a, b),
  })),
];

export const hydrateVertices = (
  catalogue: Catalogue,
  vertices: number[],
  credits: VertexPair[] = [],
): Promise<Hydrated> => hydrate(catalogue, ...rowsFor(catalogue.graph, vertices, credits));

/** The nodes that were read, by vertex. */
export interface Nodes {
  title(vertex: number): Title;
  person(vertex: number): Person;
}

export async function readNodes(catalogue: Catalogue, vertices: number[]): Promise<Nodes> {
  const distinct = [...new Set(vertices)];
  const { nodes } = await hydrateVertices(catalogue, distinct);
  const byVertex = new Map(distinct.map((vertex, at) => [vertex, nodes[at]]));
  return { title: (vertex) => byVertex.get(vertex) as Title, person: (vertex) => byVertex.get(vertex) as Person };
}
