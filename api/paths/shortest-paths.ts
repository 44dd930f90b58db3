import type { FilteredGraph } from '../graph/filtered-graph.ts';
import { degreeOf } from '../graph/graph.ts';
import { type Job, Pace } from '../graph/job.ts';
import { VertexSet } from '../graph/vertex-set.ts';

/** All shortest paths at once: for each hop, the vertices that a path may be at, and where it may go from each. */
export type Hops = Map<number, number[]>[];

/** A breadth-first search from one end. */
class Side {
  readonly seen: VertexSet;
  readonly levels: number[][];
  readonly #view: FilteredGraph;
  /** The slots that growing it by one level would read. */
  cost: number;

  constructor(view: FilteredGraph, end: number) {
    this.#view = view;
    this.seen = new VertexSet(view.graph);
    this.seen.add(end);
    this.levels = [[end]];
    this.cost = degreeOf(view.graph, end);
  }

  /** Adds a level, and returns those of its vertices that the other side has seen. */
  *grow(other: Side): Job<number[]> {
    const { graph } = this.#view;
    const pace = new Pace(graph);
    const level: number[] = [];
    const met: number[] = [];
    const found = {
      add: (vertex: number): void => {
        level.push(vertex);
        if (other.seen.has(vertex)) met.push(vertex);
      },
    };
    for (const vertex of this.levels.at(-1) ?? []) {
      this.#view.discover(vertex, this.seen, found);
      if (pace.after(vertex)) yield;
    }
    this.levels.push(level);
    if (met.length === 0) this.cost = level.reduce((sum, vertex) => sum + degreeOf(graph, vertex), 0);
    return met;
  }

  /**
   * The hops from the meeting vertices back to this side's end. Titles touch only people, so a vertex's seen
   * neighbours lie one level up or down. Each level is forgotten on the way back, which leaves those nearer the end.
   */
  *retrace(met: number[]): Job<Hops> {
    const pace = new Pace(this.#view.graph);
    const hops: Hops = [];
    let vertices = new Set(met);
    for (let depth = this.levels.length - 1; depth > 0; depth--) {
      const hop = new Map<number, number[]>();
      const nearer = new Set<number>();
      for (const vertex of vertices) {
        const next = this.#view.neighboursOf(vertex).filter((neighbour) => this.seen.has(neighbour));
        hop.set(vertex, next);
        for (const neighbour of next) nearer.add(neighbour);
        if (pace.after(vertex)) yield;
      }
      for (const vertex of this.levels[depth] ?? []) this.seen.delete(vertex);
      hops.push(hop);
      vertices = nearer;
    }
    return hops;
  }
}

function reverse(hop: Hops[number]): Hops[number] {
  const reversed = new Map<number, number[]>();
  for (const [vertex, others] of hop) {
    for (const other of others) reversed.get(other)?.push(vertex) ?? reversed.set(other, [vertex]);
  }
  return reversed;
}

/** Searches from both ends, always growing the cheaper side. Null when there is no route. */
export function* findShortestPaths(view: FilteredGraph, from: number, to: number): Job<Hops | null> {
  if (from === to) return [];
  const [forward, backward] = [new Side(view, from), new Side(view, to)];
  while (forward.cost > 0 && backward.cost > 0) {
    const met = yield* forward.cost <= backward.cost ? forward.grow(backward) : backward.grow(forward);
    if (met.length === 0) continue;
    const firstHalf = yield* forward.retrace(met);
    return [...firstHalf.reverse().map(reverse), ...(yield* backward.retrace(met))];
  }
  return null;
}
