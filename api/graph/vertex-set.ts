import type { Graph } from './graph.ts';

const MOST_SPARE = 4;
const spareSets = new WeakMap<Graph, VertexSet[]>();

/** One bit per vertex: half a megabyte at full size, so a search's random probes stay in the processor's cache. */
export class VertexSet {
  readonly #words: Int32Array;

  constructor(graph: Graph) {
    this.#words = new Int32Array((graph.keys.length >>> 5) + 1);
  }

  /** An empty set, reused if one is spare: fresh memory costs a short search more than its work does. */
  static borrow(graph: Graph): VertexSet {
    return spareSets.get(graph)?.pop() ?? new VertexSet(graph);
  }

  giveBack(graph: Graph): void {
    this.#words.fill(0);
    spareSets.set(graph, [this, ...(spareSets.get(graph) ?? [])].slice(0, MOST_SPARE));
  }

  has(vertex: number): boolean {
    return ((this.#words[vertex >>> 5] as number) & (1 << vertex)) !== 0;
  }

  add(vertex: number): void {
    (this.#words[vertex >>> 5] as number) |= 1 << vertex;
  }

  delete(vertex: number): void {
    (this.#words[vertex >>> 5] as number) &= ~(1 << vertex);
  }

  /** The smallest member that is at least `vertex`, or -1. */
  firstFrom(vertex: number): number {
    const words = this.#words;
    let at = vertex >>> 5;
    let word = (words[at] as number) & (-1 << vertex);
    while (word === 0) {
      if (++at === words.length) return -1;
      word = words[at] as number;
    }
    return at * 32 + 31 - Math.clz32(word & -word);
  }
}
