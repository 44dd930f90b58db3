import { countBits, lowestBit } from '../../core/bits.ts';
import type { Graph } from './graph.ts';
import type { Job } from './job.ts';

const MOST_SPARE = 6;
const spareSets = new WeakMap<Graph, VertexSet[]>();

const BATCH_SIZE = 4096;
/** A batch is used up before its job yields, so all jobs can share the room for it. */
const batch = new Uint32Array(BATCH_SIZE + 32);

function keepShared(words: Int32Array, others: Int32Array): void {
  for (let at = 0; at < words.length; at++) (words[at] as number) &= others[at] as number;
}

/** One bit per vertex: half a megabyte at full size, so a search's random probes stay in the processor's cache. */
export class VertexSet {
  readonly words: Int32Array;

  constructor(graph: Graph) {
    this.words = new Int32Array((graph.keys.length >>> 5) + 1);
  }

  /** Lends an empty set to a job, reusing one if it can: fresh memory costs a short job more than its work does. */
  static *lend<Result>(graph: Graph, work: (set: VertexSet) => Job<Result>): Job<Result> {
    const set = spareSets.get(graph)?.pop() ?? new VertexSet(graph);
    const result = yield* work(set);
    set.words.fill(0);
    spareSets.set(graph, [set, ...(spareSets.get(graph) ?? [])].slice(0, MOST_SPARE));
    return result;
  }

  get size(): number {
    const { words } = this;
    let size = 0;
    for (let at = 0; at < words.length; at++) if (words[at] !== 0) size += countBits(words[at] as number);
    return size;
  }

  has(vertex: number): boolean {
    return ((this.words[vertex >>> 5] as number) & (1 << vertex)) !== 0;
  }

  add(vertex: number): void {
    (this.words[vertex >>> 5] as number) |= 1 << vertex;
  }

  addAll(vertices: Uint32Array): void {
    const { words } = this;
    for (let at = 0; at < vertices.length; at++)
      (words[(vertices[at] as number) >>> 5] as number) |= 1 << (vertices[at] as number);
  }

  delete(vertex: number): void {
    (this.words[vertex >>> 5] as number) &= ~(1 << vertex);
  }

  /** Adds the vertices from `start` up to `end`. */
  addRange(start: number, end: number): void {
    let [from, to] = [start, end];
    while (from < to && from % 32 !== 0) this.add(from++);
    while (from < to && to % 32 !== 0) this.add(--to);
    this.words.fill(-1, from >>> 5, to >>> 5);
  }

  /** Keeps only the members that `find` adds to an empty set. */
  narrow(graph: Graph, find: (found: VertexSet) => Job<void>): Job<void> {
    const { words } = this;
    return VertexSet.lend(graph, function* (found) {
      yield* find(found);
      keepShared(words, found.words);
    });
  }

  /** Visits the members in order, a few thousand at a time. The visitor may delete those that it is given. */
  *inBatches(visit: (vertices: Uint32Array) => void): Job<void> {
    for (let at = 0; at < this.words.length; ) {
      const [size, next] = this.#fillBatch(at);
      visit(batch.subarray(0, size));
      at = next;
      yield;
    }
  }

  #fillBatch(from: number): [size: number, next: number] {
    const { words } = this;
    let size = 0;
    let at = from;
    for (; at < words.length && size < BATCH_SIZE; at++) {
      for (let rest = words[at] as number; rest !== 0; rest &= rest - 1) batch[size++] = at * 32 + lowestBit(rest);
    }
    return [size, at];
  }
}
