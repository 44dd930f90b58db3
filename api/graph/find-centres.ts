import { allocate } from '../../core/allocate.ts';
import { freeBuffers } from './free-buffers.ts';
import { compareFame, firstSlot, type Graph, neighbourAt } from './graph.ts';
import { type Job, Pace } from './job.ts';
import { ManySearches, SEARCHES } from './many-searches.ts';
import { rankVertices } from './rank-vertices.ts';
import { VertexSet } from './vertex-set.ts';

export interface Centre {
  vertex: number;
  /** The mean degree of separation from everyone in the component, themselves included. */
  mean: number;
}

interface Measured extends Centre {
  /** How much too high the estimate was. */
  error: number;
}

const SAMPLES = 4 * SEARCHES;
/** Ends the work where thousands of people tie. */
const MAX_MEASURED = 16 * SEARCHES;
/** In standard deviations of the estimates' errors. */
const MARGIN = 5;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** The people of the component that has most of them, found by joining the titles of each person in turn. */
function* largestComponent(graph: Graph): Job<VertexSet> {
  const pace = new Pace(graph);
  const parents = allocate(Uint32Array, graph.titleCount);
  const sizes = allocate(Uint32Array, graph.titleCount);
  for (let title = 0; title < parents.length; title++) parents[title] = title;
  const rootAt = (slot: number): number => {
    let title = neighbourAt(graph, slot);
    while (parents[title] !== title) title = parents[title] = parents[parents[title] as number] as number;
    return title;
  };
  function* forEachPerson(visit: (person: number, root: number) => void): Job<void> {
    for (let person = graph.titleCount; person < graph.keys.length; person++) {
      visit(person, rootAt(firstSlot(graph, person)));
      if (pace.after(person)) yield;
    }
  }

  yield* forEachPerson((person, root) => {
    for (let slot = firstSlot(graph, person) + 1; slot < firstSlot(graph, person + 1); slot++) {
      parents[rootAt(slot)] = root;
    }
  });
  let largest = 0;
  yield* forEachPerson((_, root) => {
    if (++(sizes[root] as number) > (sizes[largest] as number)) largest = root;
  });
  const people = new VertexSet(graph);
  yield* forEachPerson((person, root) => root === largest && people.add(person));
  freeBuffers([parents.buffer, sizes.buffer]);
  return people;
}

/** Spread evenly, but with no period that a pattern in the ids could share. A small set's members come up repeatedly. */
function* sampleOf(people: VertexSet): Job<number[]> {
  const { size } = people;
  const places = Array.from({ length: SAMPLES }, (_, at) => Math.floor(((at * GOLDEN_RATIO) % 1) * size));
  const sample: number[] = [];
  let passed = 0;
  yield* people.inBatches((vertices) => {
    for (const place of places)
      if (place >= passed && place < passed + vertices.length) sample.push(vertices[place - passed] as number);
    passed += vertices.length;
  });
  return sample;
}

/** The most by which an estimate can be believed to be too high, judging by those that were checked. */
function slackOf(measured: Measured[]): number {
  const mean = measured.reduce((sum, { error }) => sum + error, 0) / measured.length;
  const variance = measured.reduce((sum, { error }) => sum + (error - mean) ** 2, 0) / measured.length;
  return mean + MARGIN * Math.sqrt(variance);
}

/** The people whose distances from a sample are least, best first, with the mean of those distances. */
function* estimate(graph: Graph, people: VertexSet, searches: ManySearches): Job<Centre[]> {
  const sums = allocate(Uint32Array, graph.keys.length);
  try {
    const sample = yield* sampleOf(people);
    while (sample.length > 0) yield* searches.addDistances(sample.splice(0, SEARCHES), sums);
    const best = yield* rankVertices(graph, people, { key: { values: sums, unknown: -1 }, order: 'asc' }, MAX_MEASURED);
    return best.map((vertex) => ({ vertex, mean: (sums[vertex] as number) / SAMPLES }));
  } finally {
    freeBuffers([sums.buffer]);
  }
}

/**
 * The `count` people of the largest component who are closest to all the others. Searching from each of millions
 * would take hours. So searches from a sample estimate everyone's mean, and people are then measured exactly, in the
 * order of their estimates, until the next is too far behind to belong.
 */
export function* findCentres(graph: Graph, count: number): Job<Centre[]> {
  const people = yield* largestComponent(graph);
  const { size } = people;
  const searches = new ManySearches(graph, people);
  const measured: Measured[] = [];
  const mayBelong = (next: Centre): boolean => next.mean - slackOf(measured) <= (measured[count - 1]?.mean ?? Infinity);
  try {
    const waiting = yield* estimate(graph, people, searches);
    while (waiting[0] && (measured.length === 0 || mayBelong(waiting[0]))) {
      const batch = waiting.splice(0, SEARCHES);
      const totals = yield* searches.totalDistances(batch.map(({ vertex }) => vertex));
      for (const [at, estimated] of batch.entries()) {
        const mean = (totals[at] as number) / size;
        measured.push({ vertex: estimated.vertex, mean, error: estimated.mean - mean });
      }
      measured.sort((a, b) => a.mean - b.mean || compareFame(graph, a.vertex, b.vertex));
    }
  } finally {
    freeBuffers([searches.buffer]);
  }
  return measured.slice(0, count).map(({ vertex, mean }) => ({ vertex, mean }));
}
