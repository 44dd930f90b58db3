import { allocate, copyOf } from '../../../core/allocate.ts';
import { IdSet } from '../../../core/id-set.ts';
import { BUSY_DEGREE, type CreditGroup, degreeOf, type Graph, type GroupNumbers, type TitleGroup } from '../graph.ts';
import { addPeople } from './add-people.ts';
import { groupNumbers, type PackedTitles, viewOf } from './packed.ts';
import { type Titles, unpackTitles } from './unpack-titles.ts';

export const CREDIT_BYTES = 8;

const mismatch = (): Error => new Error("The stored graph's credits do not match its titles' degrees.");

function findPeaks({ votes, peakVotes }: Graph): void {
  for (let vertex = 0; vertex < votes.length; vertex++) {
    peakVotes[vertex >>> 5] = Math.max(peakVotes[vertex >>> 5] as number, votes[vertex] as number);
  }
}

function findBusiest(graph: Graph): Pick<Graph, 'busiest' | 'busiestDegrees'> {
  const byDegree: number[][] = [];
  for (let person = graph.titleCount; person < graph.keys.length; person++) {
    const degree = degreeOf(graph, person);
    if (degree < BUSY_DEGREE) continue;
    byDegree[degree] ??= [];
    byDegree[degree].push(person);
  }
  const busiest = Uint32Array.from(byDegree.reverse().flat());
  return { busiest, busiestDegrees: busiest.map((person) => degreeOf(graph, person)) };
}

/** Builds the graph by counting sort. Credits go straight to their final slots, so they are never held twice. */
export class GraphAssembler {
  readonly #titles: Titles;
  readonly #creditCount: number;
  /** By title, in key order. */
  readonly #nextSlot: Uint32Array;
  readonly #neighbours: Uint32Array;
  readonly #creditGroupOf: GroupNumbers;
  readonly #creditGroups: CreditGroup[];

  constructor(titles: PackedTitles[], titleGroups: TitleGroup[], creditGroups: CreditGroup[]) {
    this.#creditGroups = creditGroups;
    this.#titles = unpackTitles(titles, titleGroups);
    this.#creditCount = this.#titles.offsets.at(-1) ?? 0;
    const { vertices, offsets } = this.#titles;
    this.#nextSlot = allocate(Uint32Array, vertices.length);
    for (let rank = 0; rank < vertices.length; rank++)
      this.#nextSlot[rank] = offsets[vertices[rank] as number] as number;
    this.#neighbours = allocate(Uint32Array, 2 * this.#creditCount);
    this.#creditGroupOf = groupNumbers(creditGroups.length, 2 * this.#creditCount);
  }

  /** Fills the titles' slots, for now with people's keys: their vertices are known only once all have been seen. */
  addCredits(group: number, records: Uint8Array): void {
    const view = viewOf(records);
    const { ids } = this.#titles;
    for (let at = 0; at < records.length; at += CREDIT_BYTES) {
      const title = view.getUint32(at);
      if (!ids.has(title)) throw mismatch();
      const slot = (this.#nextSlot[ids.rank(title)] as number)++;
      this.#neighbours[slot] = view.getUint32(at + 4);
      this.#creditGroupOf[slot] = group;
    }
  }

  finish(): Graph {
    const titles = this.#titles;
    for (let rank = 0; rank < titles.count; rank++) {
      if (this.#nextSlot[rank] !== titles.offsets[(titles.vertices[rank] as number) + 1]) throw mismatch();
    }
    const titleSlots = this.#neighbours.subarray(0, this.#creditCount);
    const people = IdSet.of(titleSlots);
    people.rankAll(titleSlots, titles.count);
    const peopleCount = people.size;
    const widen = (ofTitles: Uint32Array): Uint32Array => copyOf(ofTitles, peopleCount);
    const runs = Math.ceil((titles.count + peopleCount) / 32);
    const graph: Graph = {
      titleCount: titles.count,
      keys: widen(titles.keys),
      sortedTitleKeys: titles.sortedKeys,
      titlesByKey: titles.vertices,
      votes: widen(titles.votes),
      offsets: widen(titles.offsets),
      peakVotes: new Uint32Array(runs),
      busiest: new Uint32Array(),
      busiestDegrees: new Uint32Array(),
      neighbours: this.#neighbours,
      creditGroupOf: this.#creditGroupOf,
      creditGroups: this.#creditGroups,
      titleGroupOf: titles.groupOf,
      titleGroups: titles.groups,
      years: titles.years,
      ratings: titles.ratings,
      runtimes: titles.runtimes,
    };
    people.copyTo(graph.keys.subarray(titles.count));
    addPeople(graph);
    findPeaks(graph);
    return { ...graph, ...findBusiest(graph) };
  }
}
