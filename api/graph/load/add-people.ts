import type { Graph } from '../graph.ts';
import { copyOf } from './allocate.ts';
import type { KeyRanks } from './key-ranks.ts';
import { accumulate } from './packed.ts';

const MAX_VOTES = 2 ** 32 - 1;

/** Completes a graph whose `titleSlots` hold people's keys. Separate passes miss the cache less than one would. */
export function addPeople(graph: Graph, titleSlots: Uint32Array, people: KeyRanks): void {
  numberPeople(graph, titleSlots, people);
  countCredits(graph, titleSlots);
  fillPeople(graph);
  sumVotes(graph);
}

function numberPeople({ titleCount, keys }: Graph, titleSlots: Uint32Array, people: KeyRanks): void {
  for (let slot = 0; slot < titleSlots.length; slot++) {
    titleSlots[slot] = titleCount + people.rankOf(titleSlots[slot] as number);
  }
  people.copyTo(keys.subarray(titleCount));
}

function countCredits({ titleCount, offsets }: Graph, titleSlots: Uint32Array): void {
  for (let slot = 0; slot < titleSlots.length; slot++) (offsets[(titleSlots[slot] as number) + 1] as number)++;
  accumulate(offsets, titleCount);
}

/** Mirrors each title's slots among its people's. */
function fillPeople({ titleCount, offsets, neighbours, creditGroupOf }: Graph): void {
  const nextSlot = copyOf(offsets.subarray(titleCount));
  for (let title = 0; title < titleCount; title++) {
    for (let slot = offsets[title] as number; slot < (offsets[title + 1] as number); slot++) {
      const person = neighbours[slot] as number;
      const mirror = (nextSlot[person - titleCount] as number)++;
      neighbours[mirror] = title;
      creditGroupOf[mirror] = creditGroupOf[slot] as number;
    }
  }
}

function sumVotes({ titleCount, offsets, neighbours, votes }: Graph): void {
  for (let person = titleCount; person < votes.length; person++) {
    let sum = 0;
    for (let slot = offsets[person] as number; slot < (offsets[person + 1] as number); slot++) {
      sum += votes[neighbours[slot] as number] as number;
    }
    votes[person] = Math.min(sum, MAX_VOTES);
  }
}
