import { acceptedCredits, conditionsOf, meets, type TitleCriteria } from './conditions.ts';
import { firstSlot, type Graph, isTitle, neighbourAt } from './graph.ts';
import type { VertexSet } from './vertex-set.ts';

export interface Criteria extends TitleCriteria {
  roles?: string[];
  avoid?: Set<number>;
  /** The vertices that a request is about. They pass whatever the criteria say. */
  exempt?: number[];
}

/** The graph as one request sees it, without the credits and vertices that its filters leave out. */
export class FilteredGraph {
  readonly graph: Graph;
  /** By group of credits: 1 or 0. */
  readonly #creditGroupPasses: Uint8Array | undefined;
  readonly #vertexPasses: ((vertex: number) => boolean) | undefined;

  constructor(graph: Graph, { roles, avoid, exempt = [], ...ofTitles }: Criteria = {}) {
    this.graph = graph;
    this.#creditGroupPasses = roles && acceptedCredits(graph, roles);
    const conditions = conditionsOf(graph, ofTitles);
    if (conditions.length === 0 && !avoid) return;
    const titlePasses = (title: number): boolean => conditions.every((condition) => meets(condition, title));
    this.#vertexPasses = (vertex) =>
      (!avoid?.has(vertex) && (!isTitle(graph, vertex) || titlePasses(vertex))) || exempt.includes(vertex);
  }

  /** The slots of `vertex` that may be followed. */
  slotsOf(vertex: number): number[] {
    const slots = [];
    for (let slot = firstSlot(this.graph, vertex); slot < firstSlot(this.graph, vertex + 1); slot++) {
      if (this.#passes(slot)) slots.push(slot);
    }
    return slots;
  }

  neighboursOf(vertex: number): number[] {
    return this.slotsOf(vertex).map((slot) => neighbourAt(this.graph, slot));
  }

  /** Undefined when there are none, which spares a search an array for almost every vertex. */
  neighboursIn(vertex: number, set: VertexSet): number[] | undefined {
    let found: number[] | undefined;
    const end = firstSlot(this.graph, vertex + 1);
    for (let slot = firstSlot(this.graph, vertex); slot < end; slot++) {
      const neighbour = neighbourAt(this.graph, slot);
      if (!set.has(neighbour) || !this.#passes(slot)) continue;
      found ??= [];
      found.push(neighbour);
    }
    return found;
  }

  /** One step of a breadth-first search: adds the neighbours that `seen` lacks to it and to `found`. */
  discover(vertex: number, seen: VertexSet, found: { add(vertex: number): void }): void {
    const end = firstSlot(this.graph, vertex + 1);
    for (let slot = firstSlot(this.graph, vertex); slot < end; slot++) {
      const neighbour = neighbourAt(this.graph, slot);
      if (seen.has(neighbour) || !this.#passes(slot)) continue;
      seen.add(neighbour);
      found.add(neighbour);
    }
  }

  #passes(slot: number): boolean {
    if (this.#creditGroupPasses && !this.#creditGroupPasses[this.graph.creditGroupOf[slot] as number]) return false;
    return !this.#vertexPasses || this.#vertexPasses(neighbourAt(this.graph, slot));
  }
}
