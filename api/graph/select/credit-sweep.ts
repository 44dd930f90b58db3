import { copyOf } from '../../../core/allocate.ts';
import { acceptedCredits } from '../conditions.ts';
import { type Graph, MAX_VOTES } from '../graph.ts';
import { readAhead } from '../read-ahead.ts';
import type { VertexSet } from '../vertex-set.ts';

let room: Uint32Array = new Uint32Array(0);

/**
 * Passes over the credits in some roles, for requests that may touch millions of them. Unlike `FilteredGraph`, it
 * multiplies by each test's 1 or 0 and does not branch on it, which makes it about three times as fast.
 */
export class CreditSweep {
  readonly #graph: Graph;
  readonly #accepted: Uint8Array;

  constructor(graph: Graph, roles: string[] | undefined) {
    this.#graph = graph;
    this.#accepted = acceptedCredits(graph, roles);
  }

  /** One for each such credit of the vertices. It is good until the next call, of any sweep. */
  neighboursOf(vertices: Uint32Array): Uint32Array {
    const { offsets, neighbours, creditGroupOf } = this.#graph;
    const accepted = this.#accepted;
    readAhead(this.#graph, vertices, 0, vertices.length);
    let found = room;
    let size = 0;
    for (let at = 0; at < vertices.length; at++) {
      const first = offsets[vertices[at] as number] as number;
      // The slots of consecutive vertices are consecutive, and one long loop is faster than several short ones.
      while (at + 1 < vertices.length && vertices[at + 1] === (vertices[at] as number) + 1) at++;
      const end = offsets[(vertices[at] as number) + 1] as number;
      if (size + end - first > found.length) found = room = copyOf(found, found.length + end - first);
      for (let slot = first; slot < end; slot++) {
        found[size] = neighbours[slot] as number;
        size += accepted[creditGroupOf[slot] as number] as number;
      }
    }
    return found.subarray(0, size);
  }

  /** Deletes from `set` those of the vertices that have no such credit. */
  dropUncredited(vertices: Uint32Array, set: VertexSet): void {
    const { offsets, creditGroupOf } = this.#graph;
    const accepted = this.#accepted;
    for (let at = 0; at < vertices.length; at++) {
      const vertex = vertices[at] as number;
      const end = offsets[vertex + 1] as number;
      let slot = offsets[vertex] as number;
      while (slot < end && accepted[creditGroupOf[slot] as number] === 0) slot++;
      if (slot === end) set.delete(vertex);
    }
  }

  /** How many of `titles` a person is credited on, or the sum of their votes. */
  total(person: number, { words }: VertexSet, of: 'titles' | 'votes'): number {
    const { offsets, neighbours, creditGroupOf, votes } = this.#graph;
    const accepted = this.#accepted;
    const isCount = of === 'titles';
    const end = offsets[person + 1] as number;
    let total = 0;
    for (let slot = offsets[person] as number; slot < end; slot++) {
      const title = neighbours[slot] as number;
      const counts = (accepted[creditGroupOf[slot] as number] as number) & ((words[title >>> 5] as number) >>> title);
      total += isCount ? counts : counts * (votes[title * counts] as number);
    }
    return Math.min(total, MAX_VOTES);
  }
}
