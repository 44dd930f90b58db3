import type { CreditGroup, Graph, GroupNumbers, TitleGroup } from '../graph.ts';
import { KeyRanks } from './key-ranks.ts';

/** A row of `graph_titles` or `graph_credits`, whose declarations give the layout of `records`. */
export type Packed<Group> = Group & { records: Uint8Array };

const TITLE_BYTES = 20;
const CREDIT_BYTES = 8;
const MAX_VOTES = 2 ** 32 - 1;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
const mismatch = (): Error => new Error("The stored graph's credits do not match its titles' degrees.");

function groupNumbers(groupCount: number, length: number): GroupNumbers {
  if (groupCount <= 2 ** 8) return new Uint8Array(length);
  return groupCount <= 2 ** 16 ? new Uint16Array(length) : new Uint32Array(length);
}

function unpackTitles(rows: Packed<TitleGroup>[]) {
  const count = rows.reduce((sum, { records }) => sum + records.length / TITLE_BYTES, 0);
  const forEachRecord = (visit: (view: DataView, at: number, group: number) => void): void =>
    rows.forEach(({ records }, group) => {
      const view = viewOf(records);
      for (let at = 0; at < records.length; at += TITLE_BYTES) visit(view, at, group);
    });

  const keys = new Uint32Array(count);
  let seen = 0;
  forEachRecord((view, at) => {
    keys[seen++] = view.getUint32(at);
  });
  const ranks = new KeyRanks(keys);

  const offsets = new Uint32Array(count + 1);
  const votes = new Uint32Array(count);
  const years = new Float32Array(count);
  const ratings = new Float32Array(count);
  const groupOf = groupNumbers(rows.length, count);
  forEachRecord((view, at, group) => {
    const title = ranks.rankOf(view.getUint32(at));
    keys[title] = view.getUint32(at);
    offsets[title + 1] = view.getUint32(at + 4);
    votes[title] = view.getUint32(at + 8);
    years[title] = view.getFloat32(at + 12);
    ratings[title] = view.getFloat32(at + 16);
    groupOf[title] = group;
  });
  accumulate(offsets, 0);
  const groups = rows.map(({ kind, genres }) => ({ kind, genres }));
  return { count, ranks, keys, offsets, votes, years, ratings, groupOf, groups };
}

/** Turns each vertex's degree, held one place to its right, into the offset of the next. */
function accumulate(offsets: Uint32Array, from: number): void {
  for (let at = from + 1; at < offsets.length; at++) (offsets[at] as number) += offsets[at - 1] as number;
}

/** Builds the graph by counting sort. Credits go straight to their final slots, so they are never held twice. */
export class GraphAssembler {
  readonly #titles: ReturnType<typeof unpackTitles>;
  readonly #creditCount: number;
  readonly #nextSlot: Uint32Array;
  readonly #neighbours: Uint32Array;
  readonly #creditGroupOf: GroupNumbers;
  readonly #creditGroups: CreditGroup[] = [];

  constructor(titles: Packed<TitleGroup>[], creditGroupCount: number) {
    this.#titles = unpackTitles(titles);
    this.#creditCount = this.#titles.offsets.at(-1) ?? 0;
    this.#nextSlot = this.#titles.offsets.slice();
    this.#neighbours = new Uint32Array(2 * this.#creditCount);
    this.#creditGroupOf = groupNumbers(creditGroupCount, 2 * this.#creditCount);
  }

  /** Fills the titles' slots, for now with people's keys: their vertices are known only once all have been seen. */
  addCredits({ roles, billing, records }: Packed<CreditGroup>): void {
    const group = this.#creditGroups.push({ roles, billing }) - 1;
    const view = viewOf(records);
    for (let at = 0; at < records.length; at += CREDIT_BYTES) {
      const title = this.#titles.ranks.rankOf(view.getUint32(at));
      if (title < 0) throw mismatch();
      const slot = (this.#nextSlot[title] as number)++;
      this.#neighbours[slot] = view.getUint32(at + 4);
      this.#creditGroupOf[slot] = group;
    }
  }

  finish(): Graph {
    const titles = this.#titles;
    for (let title = 0; title < titles.count; title++) {
      if (this.#nextSlot[title] !== titles.offsets[title + 1]) throw mismatch();
    }
    const titleSlots = this.#neighbours.subarray(0, this.#creditCount);
    const people = new KeyRanks(titleSlots);
    const widen = (ofTitles: Uint32Array): Uint32Array => {
      const ofAll = new Uint32Array(ofTitles.length + people.count);
      ofAll.set(ofTitles);
      return ofAll;
    };
    const graph: Graph = {
      titleCount: titles.count,
      keys: widen(titles.keys),
      votes: widen(titles.votes),
      offsets: widen(titles.offsets),
      neighbours: this.#neighbours,
      creditGroupOf: this.#creditGroupOf,
      creditGroups: this.#creditGroups,
      titleGroupOf: titles.groupOf,
      titleGroups: titles.groups,
      years: titles.years,
      ratings: titles.ratings,
    };
    numberPeople(graph, titleSlots, people);
    fillPeople(graph);
    return graph;
  }
}

function numberPeople({ titleCount, keys, offsets }: Graph, titleSlots: Uint32Array, people: KeyRanks): void {
  for (let slot = 0; slot < titleSlots.length; slot++) {
    const key = titleSlots[slot] as number;
    const person = titleCount + people.rankOf(key);
    titleSlots[slot] = person;
    keys[person] = key;
    (offsets[person + 1] as number)++;
  }
  accumulate(offsets, titleCount);
}

/** Mirrors each title's slots among its people's. */
function fillPeople({ titleCount, offsets, neighbours, creditGroupOf, votes }: Graph): void {
  const nextSlot = offsets.slice(titleCount);
  for (let title = 0; title < titleCount; title++) {
    for (let slot = offsets[title] as number; slot < (offsets[title + 1] as number); slot++) {
      const person = neighbours[slot] as number;
      const mirror = (nextSlot[person - titleCount] as number)++;
      neighbours[mirror] = title;
      creditGroupOf[mirror] = creditGroupOf[slot] as number;
      votes[person] = Math.min(MAX_VOTES, (votes[person] as number) + (votes[title] as number));
    }
  }
}
