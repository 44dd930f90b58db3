import { degreeOf, type Graph } from './graph.ts';

/** Work on the graph that yields now and then, so that the scheduler can let other requests through. */
export type Job<Result> = Generator<void, Result, void>;

const SLOTS_BETWEEN_YIELDS = 4096;

/** Tells a job when to yield: `if (pace.after(vertex)) yield`. */
export class Pace {
  readonly #graph: Graph;
  #slots = 0;

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  after(vertex: number): boolean {
    this.#slots += degreeOf(this.#graph, vertex) + 1;
    if (this.#slots < SLOTS_BETWEEN_YIELDS) return false;
    this.#slots = 0;
    return true;
  }
}
