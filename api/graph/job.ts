import { degreeOf, type Graph } from './graph.ts';

/** Work on the graph that yields now and then, so that the scheduler can let other requests through. */
export type Job<Result> = Generator<void, Result, void>;

/** Runs a job without a pause, for a thread that has nothing else to do. */
export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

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
