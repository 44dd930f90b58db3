import { firstSlot, type Graph, isTitle, MISSING, neighbourAt, votesOf } from './graph.ts';
import type { VertexSet } from './vertex-set.ts';

export interface Criteria {
  roles?: string[];
  kinds?: string[];
  genres?: string[];
  yearFrom?: number;
  yearTo?: number;
  minVotes?: number;
  minRating?: number;
  avoid?: Set<number>;
  /** The vertices that a request is about. They pass whatever the criteria say. */
  exempt?: number[];
}

const anyOf = (wanted: string[] | undefined, present: string[]): boolean =>
  !wanted || wanted.some((value) => present.includes(value));

/** The graph as one request sees it, without the credits and vertices that its filters leave out. */
export class FilteredGraph {
  readonly graph: Graph;
  readonly #creditGroupPasses: boolean[] | undefined;
  readonly #vertexPasses: ((vertex: number) => boolean) | undefined;

  constructor(graph: Graph, { roles, exempt = [], ...ofVertices }: Criteria = {}) {
    this.graph = graph;
    this.#creditGroupPasses = roles && graph.creditGroups.map((group) => anyOf(roles, group.roles));
    if (Object.values(ofVertices).some((value) => value !== undefined)) {
      const titlePasses = titleTest(graph, ofVertices);
      const { avoid } = ofVertices;
      this.#vertexPasses = (vertex) =>
        (!avoid?.has(vertex) && (!isTitle(graph, vertex) || titlePasses(vertex))) || exempt.includes(vertex);
    }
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

/** A title without a year or a rating fails any bound on it. An unrated title has no votes. */
function titleTest(graph: Graph, criteria: Criteria): (title: number) => boolean {
  const { kinds, genres, yearFrom, yearTo, minVotes = 0 } = criteria;
  const groupPasses =
    (kinds || genres) && graph.titleGroups.map((group) => anyOf(kinds, [group.kind]) && anyOf(genres, group.genres));
  // Rounded as the stored ratings are, so that 7.1 is at least 7.1.
  const minRating = Math.fround(criteria.minRating ?? MISSING);
  const yearPasses = (year: number): boolean =>
    year !== MISSING && year >= (yearFrom ?? year) && year <= (yearTo ?? year);
  return (title) =>
    (!groupPasses || groupPasses[graph.titleGroupOf[title] as number] === true) &&
    (minVotes === 0 || votesOf(graph, title) >= minVotes) &&
    (minRating === MISSING || (graph.ratings[title] as number) >= minRating) &&
    ((yearFrom ?? yearTo) === undefined || yearPasses(graph.years[title] as number));
}
