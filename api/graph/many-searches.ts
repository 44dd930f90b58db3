import { allocate } from '../../core/allocate.ts';
import { countBits } from '../../core/bits.ts';
import { type Graph, neighboursOf } from './graph.ts';
import type { Job } from './job.ts';
import { VertexSet } from './vertex-set.ts';

const WORDS = 4;
const STRIDE = 2 * WORDS;
export const SEARCHES = 32 * WORDS;
const TITLES_BETWEEN_YIELDS = 16_384;

function beginRound(reached: Int32Array): void {
  for (let title = 0; title < reached.length; title += STRIDE) {
    for (let word = title; word < title + WORDS; word++) reached[word] = reached[word + WORDS] as number;
  }
}

/**
 * Breadth-first searches from 128 people at once, one bit each, within one component. Only titles hold bits: a person
 * has been reached by the searches that have reached any of their titles.
 */
export class ManySearches {
  readonly #graph: Graph;
  readonly #people: VertexSet;
  /** Those whom some search has yet to reach. */
  readonly #waiting: VertexSet;
  /**
   * For each title, `WORDS` of the searches that had reached it before this round, and then `WORDS` of those that have
   * by its end.
   */
  readonly #reached: Int32Array<ArrayBuffer>;
  /** How often each byte of a person's bits had each value: 16 additions, where counting bit by bit would take 128. */
  readonly #tallies = new Float64Array(4 * WORDS * 256);

  constructor(graph: Graph, people: VertexSet) {
    this.#graph = graph;
    this.#people = people;
    this.#waiting = new VertexSet(graph);
    this.#reached = allocate(Int32Array, STRIDE * graph.titleCount);
  }

  get buffer(): ArrayBuffer {
    return this.#reached.buffer;
  }

  /** Adds to each person's sum their distances from all the starts, of which there must be `SEARCHES`. */
  *addDistances(starts: number[], sums: Uint32Array): Job<void> {
    yield* this.#people.inBatches((people) => {
      for (let at = 0; at < people.length; at++) (sums[people[at] as number] as number) += SEARCHES;
    });
    for (const start of starts) (sums[start] as number)--;
    yield* this.#search(starts, sums);
  }

  /** For each start, the sum of its distances from everyone. */
  *totalDistances(starts: number[]): Job<number[]> {
    this.#tallies.fill(0);
    yield* this.#search(starts);
    const others = this.#people.size - 1;
    return starts.map((_, search) => {
      const ofByte = this.#tallies.subarray((search >>> 3) * 256, ((search >>> 3) + 1) * 256);
      return ofByte.reduce((sum, times, byte) => (byte & (1 << (search % 8)) ? sum : sum + times), others);
    });
  }

  /** Everyone but the start is at a distance of 1, and 1 more for each round that does not reach them. */
  *#search(starts: number[], sums?: Uint32Array): Job<void> {
    yield* this.#inParts((part) => part.fill(0));
    for (let search = 0; search < SEARCHES; search++) {
      for (const title of neighboursOf(this.#graph, starts[search % starts.length] as number)) {
        (this.#reached[STRIDE * title + WORDS + (search >>> 5)] as number) |= 1 << search;
      }
    }
    this.#waiting.words.set(this.#people.words);
    while (this.#waiting.size > 0) {
      yield* this.#inParts(beginRound);
      yield* this.#waiting.inBatches((people) => this.#spread(people, sums));
    }
  }

  *#inParts(visit: (reached: Int32Array) => void): Job<void> {
    for (let at = 0; at < this.#reached.length; at += STRIDE * TITLES_BETWEEN_YIELDS) {
      visit(this.#reached.subarray(at, at + STRIDE * TITLES_BETWEEN_YIELDS));
      yield;
    }
  }

  #spread(people: Uint32Array, sums: Uint32Array | undefined): void {
    const { offsets, neighbours } = this.#graph;
    const reached = this.#reached;
    for (let at = 0; at < people.length; at++) {
      const person = people[at] as number;
      const first = offsets[person] as number;
      const end = offsets[person + 1] as number;
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let slot = first; slot < end; slot++) {
        const word = STRIDE * (neighbours[slot] as number);
        a |= reached[word] as number;
        b |= reached[word + 1] as number;
        c |= reached[word + 2] as number;
        d |= reached[word + 3] as number;
      }
      if (end - first > 1 && (a | b | c | d) !== 0) {
        for (let slot = first; slot < end; slot++) {
          const word = STRIDE * (neighbours[slot] as number) + WORDS;
          (reached[word] as number) |= a;
          (reached[word + 1] as number) |= b;
          (reached[word + 2] as number) |= c;
          (reached[word + 3] as number) |= d;
        }
      }
      if ((a & b & c & d) === -1) this.#waiting.delete(person);
      else if (sums) (sums[person] as number) += countBits(~a) + countBits(~b) + countBits(~c) + countBits(~d);
      else {
        this.#tally(0, a);
        this.#tally(1, b);
        this.#tally(2, c);
        this.#tally(3, d);
      }
    }
  }

  #tally(word: number, bits: number): void {
    const tallies = this.#tallies;
    (tallies[word * 1024 + (bits & 255)] as number)++;
    (tallies[word * 1024 + 256 + ((bits >>> 8) & 255)] as number)++;
    (tallies[word * 1024 + 512 + ((bits >>> 16) & 255)] as number)++;
    (tallies[word * 1024 + 768 + (bits >>> 24)] as number)++;
  }
}
