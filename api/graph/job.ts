import { degreeOf, type Graph } from './graph.ts';

/** Work on the graph that yields now and then, so that the scheduler can let other requests through. */
export type Job<Result> = Generator<void, Result, void>;

/** Runs a job until it ends, or until it yields after `ms` have passed. */
export function runSlice<Result>(job: Job<Result>, ms: number): IteratorResult<void, Result> {
  const end = performance.now() + ms;
  for (;;) {
    const step = job.next();
    if (step.done || performance.now() >= end) return step;
  }
}

/** For a thread that has nothing else to do. */
export const finish = <Result>(job: Job<Result>): Result => runSlice(job, Infinity).value as Result;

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
