import { allocate } from '../../../core/allocate.ts';
import { type Graph, type GroupNumbers, MAX_VOTES } from '../graph.ts';
import { accumulate, groupNumbers } from './packed.ts';

/** So many people, with their credits, fit the processor's cache. */
const BATCH_BITS = 15;
const BATCH_SIZE = 2 ** BATCH_BITS;

/** Room to sort one batch in. */
interface Scratch {
  titles: Uint32Array;
  groups: GroupNumbers;
  nextSlot: Uint32Array;
}

/**
 * Mirrors each title's slots among its people's, and sums their votes. Writing each credit straight to its person
 * would miss the cache three times, so credits are first dealt to batches of people, and then sorted within each.
 */
export function addPeople(graph: Graph): void {
  const sizes = countBatches(graph);
  const placeInBatch = dealToBatches(graph, sizes);
  const largest = sizes.reduce((most, size) => Math.max(most, size), 0);
  const scratch: Scratch = {
    titles: allocate(Uint32Array, largest),
    groups: groupNumbers(graph.creditGroups.length, largest),
    nextSlot: allocate(Uint32Array, BATCH_SIZE),
  };
  let dealt = 0;
  sizes.forEach((size, batch) => {
    sortBatch(graph, graph.titleCount + batch * BATCH_SIZE, placeInBatch.subarray(dealt, dealt + size), scratch);
    dealt += size;
  });
}

/** How many credits each batch has. */
function countBatches({ titleCount, keys, neighbours }: Graph): Uint32Array {
  const sizes = new Uint32Array(Math.ceil((keys.length - titleCount) / BATCH_SIZE));
  for (let slot = 0; slot < neighbours.length / 2; slot++) {
    (sizes[((neighbours[slot] as number) - titleCount) >>> BATCH_BITS] as number)++;
  }
  return sizes;
}

/** Puts each credit somewhere among its batch's slots, and returns to which person of the batch each slot belongs. */
function dealToBatches({ titleCount, offsets, neighbours, creditGroupOf }: Graph, sizes: Uint32Array): Uint16Array {
  const creditCount = neighbours.length / 2;
  const placeInBatch = allocate(Uint16Array, creditCount);
  const next = Uint32Array.of(0, ...sizes);
  accumulate(next);
  for (let title = 0, slot = 0; slot < creditCount; slot++) {
    while (slot === offsets[title + 1]) title++;
    const person = (neighbours[slot] as number) - titleCount;
    const dealt = (next[person >>> BATCH_BITS] as number)++;
    neighbours[creditCount + dealt] = title;
    creditGroupOf[creditCount + dealt] = creditGroupOf[slot] as number;
    placeInBatch[dealt] = person % BATCH_SIZE;
  }
  return placeInBatch;
}

function sortBatch(graph: Graph, first: number, places: Uint16Array, { titles, groups, nextSlot }: Scratch): void {
  const { neighbours, creditGroupOf, votes } = graph;
  const offsets = graph.offsets.subarray(first, first + BATCH_SIZE + 1);
  const start = offsets[0] as number;
  titles.set(neighbours.subarray(start, start + places.length));
  groups.set(creditGroupOf.subarray(start, start + places.length));
  for (let at = 0; at < places.length; at++) (offsets[(places[at] as number) + 1] as number)++;
  accumulate(offsets);
  nextSlot.set(offsets.subarray(0, -1));
  for (let at = 0; at < places.length; at++) {
    const place = places[at] as number;
    const title = titles[at] as number;
    const slot = (nextSlot[place] as number)++;
    neighbours[slot] = title;
    creditGroupOf[slot] = groups[at] as number;
    votes[first + place] = Math.min((votes[first + place] as number) + (votes[title] as number), MAX_VOTES);
  }
}
