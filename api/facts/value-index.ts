import { allocate } from '../../core/allocate.ts';
import type { Graph } from '../graph/graph.ts';
import type { Job } from '../graph/job.ts';
import type { SortKey } from '../graph/sort-keys.ts';
import type { VertexSet } from '../graph/vertex-set.ts';

export type Label = string | number | boolean;

/** Keys from `min` to `max`, both included. */
export interface KeyRange {
  min: number;
  max: number;
}

export interface Postings {
  /** By value, in the values' order: the number that stands for it. A text has a hash, so that none is held in memory. */
  keys: Float64Array;
  /** Value `n` owns the vertices from `starts[n]` up to `starts[n + 1]`. */
  starts: Uint32Array;
  vertices: Uint32Array;
  /** By value: the value itself. Null when there are too many for a facet. */
  labels: Label[] | null;
}

const WORK_BETWEEN_YIELDS = 32_768;

function countMembers(words: Int32Array, vertices: Uint32Array, from: number, to: number): number {
  let count = 0;
  for (let at = from; at < to; at++) {
    const vertex = vertices[at] as number;
    count += ((words[vertex >>> 5] as number) >>> vertex) & 1;
  }
  return count;
}

/** The vertices that have each value of a column. It takes 4 bytes for each vertex and 12 for each value. */
export class ValueIndex {
  readonly #graph: Graph;
  readonly #postings: Postings;
  #ranks: Uint32Array | undefined;

  constructor(graph: Graph, postings: Postings) {
    this.#graph = graph;
    this.#postings = postings;
  }

  get hasFacet(): boolean {
    return this.#postings.labels !== null;
  }

  hasKey(key: number): boolean {
    return this.#postings.keys.includes(key);
  }

  /** Adds to `found` the vertices that have a value in any of the ranges. */
  *find(ranges: KeyRange[], found: VertexSet): Job<void> {
    const { keys, starts, vertices } = this.#postings;
    for (const { min, max } of ranges) {
      yield* this.#inParts((from, to) => {
        for (let value = from; value < to; value++) {
          if ((keys[value] as number) < min || (keys[value] as number) > max) continue;
          const end = starts[value + 1] as number;
          for (let at = starts[value] as number; at < end; at++) found.add(vertices[at] as number);
        }
      });
    }
  }

  /** How many of `among` have each value, in the values' order. */
  *count(among: VertexSet): Job<Map<Label, number>> {
    const { starts, vertices, labels } = this.#postings;
    const counts = new Map<Label, number>();
    yield* this.#inParts((from, to) => {
      for (let value = from; value < to; value++) {
        const count = countMembers(among.words, vertices, starts[value] as number, starts[value + 1] as number);
        counts.set(labels?.[value] as Label, count);
      }
    });
    return counts;
  }

  /** The place of each vertex's value, from 1. It is worked out when first asked for, since few facts are sorted by. */
  *sortKey(): Job<SortKey> {
    const { starts, vertices } = this.#postings;
    if (!this.#ranks) {
      const ranks = allocate(Uint32Array, this.#graph.keys.length);
      yield* this.#inParts((from, to) => {
        for (let value = from; value < to; value++) {
          const end = starts[value + 1] as number;
          for (let at = starts[value] as number; at < end; at++) ranks[vertices[at] as number] = value + 1;
        }
      });
      this.#ranks = ranks;
    }
    return { values: this.#ranks, unknown: 0 };
  }

  /** Visits runs of values, each short enough for one slice of a job unless a single value has more vertices. */
  *#inParts(visit: (from: number, to: number) => void): Job<void> {
    const { keys, starts } = this.#postings;
    for (let from = 0, to = 0; from < keys.length; from = to) {
      let size = Math.min(WORK_BETWEEN_YIELDS, keys.length - from);
      while (size > 1 && (starts[from + size] as number) - (starts[from] as number) > WORK_BETWEEN_YIELDS) size >>>= 1;
      to = from + size;
      visit(from, to);
      yield;
    }
  }
}
