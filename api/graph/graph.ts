import { findSorted } from '../../core/find-sorted.ts';
import type { NodeKey } from '../../core/ids.ts';

export type GroupNumbers = Uint8Array | Uint16Array | Uint32Array;

export interface TitleGroup {
  kind: string;
  genres: string[];
}

export interface CreditGroup {
  roles: string[];
  billing: number;
  hasCharacters: boolean;
}

/**
 * The credit graph as compressed sparse rows. A vertex is a node's place in these arrays: the titles, group by
 * group, and then the people in key order. A credit has two slots, one among the neighbours of each of its ends.
 */
export interface Graph {
  titleCount: number;
  /** By vertex. */
  keys: Uint32Array;
  /** The titles' keys in order, and the vertex of each. */
  sortedTitleKeys: Uint32Array;
  titlesByKey: Uint32Array;
  /** By vertex. A person has the sum over their titles; an unrated title has 0. */
  votes: Uint32Array;
  /** Vertex `v` owns the slots from `offsets[v]` up to `offsets[v + 1]`. */
  offsets: Uint32Array;
  /** By run of 32 vertices: the most votes among them, so that a ranking can skip the run. */
  peakVotes: Uint32Array;
  /** The people who have at least `BUSY_DEGREE` titles, most first, and how many each has. */
  busiest: Uint32Array;
  busiestDegrees: Uint32Array;
  /** By slot: the vertex at the other end. */
  neighbours: Uint32Array;
  /** By slot: an index into `creditGroups`. */
  creditGroupOf: GroupNumbers;
  creditGroups: CreditGroup[];
  /** By title: an index into `titleGroups`. */
  titleGroupOf: GroupNumbers;
  titleGroups: TitleGroup[];
  /** By title; `MISSING` when unknown. */
  years: Float32Array;
  ratings: Float32Array;
  runtimes: Float32Array;
}

export const buffersOf = (graph: Graph): ArrayBuffer[] =>
  Object.values(graph).flatMap((part) => (ArrayBuffer.isView(part) ? [part.buffer as ArrayBuffer] : []));

/** Stands for a null year, rating or runtime, and sorts below every real one. */
export const MISSING = Number.NEGATIVE_INFINITY;

/** One person in thirty has this many titles. */
export const BUSY_DEGREE = 8;

/** Where a person's sum of votes stops growing. */
export const MAX_VOTES = 2 ** 32 - 1;

export const isTitle = (graph: Graph, vertex: number): boolean => vertex < graph.titleCount;

export const keyOf = (graph: Graph, vertex: number): NodeKey => ({
  type: isTitle(graph, vertex) ? 'title' : 'person',
  key: graph.keys[vertex] as number,
});

export function vertexOf(graph: Graph, { type, key }: NodeKey): number | undefined {
  if (type === 'person') return findSorted(graph.keys, key, graph.titleCount);
  const rank = findSorted(graph.sortedTitleKeys, key);
  return rank === undefined ? undefined : graph.titlesByKey[rank];
}

export const firstSlot = (graph: Graph, vertex: number): number => graph.offsets[vertex] as number;

export const degreeOf = (graph: Graph, vertex: number): number =>
  firstSlot(graph, vertex + 1) - firstSlot(graph, vertex);

export const neighbourAt = (graph: Graph, slot: number): number => graph.neighbours[slot] as number;

/** A view, in no particular order. */
export const neighboursOf = (graph: Graph, vertex: number): Uint32Array =>
  graph.neighbours.subarray(firstSlot(graph, vertex), firstSlot(graph, vertex + 1));

export const creditAt = (graph: Graph, slot: number): CreditGroup =>
  graph.creditGroups[graph.creditGroupOf[slot] as number] as CreditGroup;

/** The credit that joins two vertices, which must be neighbours. It is looked for at the end that has fewer. */
export function creditBetween(graph: Graph, a: number, b: number): CreditGroup {
  const [near, far] = degreeOf(graph, a) < degreeOf(graph, b) ? [a, b] : [b, a];
  return creditAt(graph, graph.neighbours.indexOf(far, firstSlot(graph, near)));
}

export const votesOf = (graph: Graph, vertex: number): number => graph.votes[vertex] as number;

/** Orders the better known first: by votes, then by degree, since most titles are unrated. Never a tie. */
export const compareFame = (graph: Graph, a: number, b: number): number =>
  votesOf(graph, b) - votesOf(graph, a) ||
  degreeOf(graph, b) - degreeOf(graph, a) ||
  (graph.keys[a] as number) - (graph.keys[b] as number) ||
  a - b;
