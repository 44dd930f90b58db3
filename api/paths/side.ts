import type { FilteredGraph } from '../graph/filtered-graph.ts';
import { degreeOf } from '../graph/graph.ts';
import { type Job, Pace } from '../graph/job.ts';
import { readAhead } from '../graph/read-ahead.ts';
import type { VertexSet } from '../graph/vertex-set.ts';

/** The vertices that a path may be at after some number of steps, and where it may go from each. */
export type Hop = Map<number, number[]>;

export const arrivalsOf = (hop: Hop): Set<number> => new Set([...hop.values()].flat());

const LOOK_AHEAD = 32;

/** A breadth-first search from one end of a path. */
export class Side {
  readonly #view: FilteredGraph;
  readonly #seen: VertexSet;
  /** Every level but the first, which is the end alone. */
  readonly #levels: number[][] = [];
  #frontier: number[];
  /** The degrees of the first `#weighed` of the frontier, added up. */
  #weight = 0;
  #weighed = 0;

  constructor(view: FilteredGraph, end: number, seen: VertexSet) {
    this.#view = view;
    this.#seen = seen;
    this.#seen.add(end);
    this.#frontier = [end];
  }

  get isExhausted(): boolean {
    return this.#frontier.length === 0;
  }

  /** Whether this frontier has fewer credits. Each degree is a cache miss, so it reads only enough to tell. */
  isLighterThan(other: Side): boolean {
    for (;;) {
      const lighter = this.#weight <= other.#weight ? this : other;
      const vertex = lighter.#frontier[lighter.#weighed];
      if (vertex === undefined) return lighter === this;
      lighter.#weight += degreeOf(this.#view.graph, vertex);
      lighter.#weighed++;
    }
  }

  *grow(): Job<void> {
    const pace = new Pace(this.#view.graph);
    const next: number[] = [];
    const found = { add: (vertex: number) => next.push(vertex) };
    for (let at = 0; at < this.#frontier.length; at++) {
      const vertex = this.#frontier[at] as number;
      if (at % LOOK_AHEAD === 0) readAhead(this.#view.graph, this.#frontier, at, LOOK_AHEAD);
      this.#view.discover(vertex, this.#seen, found);
      if (pace.after(vertex)) yield;
    }
    this.#levels.push(next);
    this.#frontier = next;
    this.#weight = this.#weighed = 0;
  }

  /** The hop from this frontier into the other side; empty while they are apart. */
  reach(other: Side): Job<Hop> {
    return other.#hopFrom(this.#frontier);
  }

  /**
   * The hops from some of the frontier back to this side's end. Titles touch only people, so a vertex's seen
   * neighbours lie one level up or down. Forgetting each level on the way back leaves those nearer the end.
   */
  *retrace(start: Iterable<number>): Job<Hop[]> {
    const hops: Hop[] = [];
    let vertices = start;
    for (const level of this.#levels.toReversed()) {
      const hop = yield* this.#hopFrom([...vertices]);
      for (const vertex of level) this.#seen.delete(vertex);
      hops.push(hop);
      vertices = arrivalsOf(hop);
    }
    return hops;
  }

  *#hopFrom(vertices: number[]): Job<Hop> {
    const pace = new Pace(this.#view.graph);
    const hop: Hop = new Map();
    for (let at = 0; at < vertices.length; at++) {
      const vertex = vertices[at] as number;
      if (at % LOOK_AHEAD === 0) readAhead(this.#view.graph, vertices, at, LOOK_AHEAD);
      const next = this.#view.neighboursIn(vertex, this.#seen);
      if (next) hop.set(vertex, next);
      if (pace.after(vertex)) yield;
    }
    return hop;
  }
}
