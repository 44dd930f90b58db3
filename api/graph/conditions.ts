import { lowestBit } from '../../core/bits.ts';
import type { Graph, GroupNumbers } from './graph.ts';
import type { Job } from './job.ts';
import type { VertexSet } from './vertex-set.ts';

export interface TitleCriteria {
  kinds?: string[];
  genres?: string[];
  yearFrom?: number;
  yearTo?: number;
  minVotes?: number;
  maxVotes?: number;
  minRating?: number;
  runtimeFrom?: number;
  runtimeTo?: number;
}

interface InRange {
  values: Float32Array | Uint32Array;
  min: number;
  max: number;
}

interface InGroups {
  groupOf: GroupNumbers;
  /** By group: 1 or 0. */
  accepted: Uint8Array;
}

/** A test of one of the graph's arrays. It is data, so that it can be put to one title or to all of them at once. */
export type Condition = InRange | InGroups;

export const anyOf = (wanted: string[] | undefined, present: string[]): boolean =>
  !wanted || wanted.some((value) => present.includes(value));

/** `MISSING` is below every minimum, so a title without a value fails either bound. */
const between = (values: InRange['values'], min: number | undefined, max?: number): InRange[] =>
  (min ?? max) === undefined ? [] : [{ values, min: min ?? -Number.MAX_VALUE, max: max ?? Infinity }];

/** What a title must meet, starting with what usually leaves the fewest. An unrated title has 0 votes. */
export function conditionsOf(graph: Graph, criteria: TitleCriteria): Condition[] {
  const { kinds, genres, minRating } = criteria;
  const accepted =
    (kinds || genres) &&
    Uint8Array.from(graph.titleGroups, (group) => Number(anyOf(kinds, [group.kind]) && anyOf(genres, group.genres)));
  return [
    ...between(graph.votes, criteria.minVotes, criteria.maxVotes),
    // Rounded as the stored ratings are, so that 7.1 is at least 7.1.
    ...between(graph.ratings, minRating && Math.fround(minRating)),
    ...between(graph.years, criteria.yearFrom, criteria.yearTo),
    ...(accepted ? [{ groupOf: graph.titleGroupOf, accepted }] : []),
    ...between(graph.runtimes, criteria.runtimeFrom, criteria.runtimeTo),
  ];
}

// These two give 1 or 0 without a branch, which the processor would guess wrong for every other title.
const isInRange = ({ values, min, max }: InRange, title: number): number =>
  +((values[title] as number) >= min) & +((values[title] as number) <= max);

const isInGroups = ({ groupOf, accepted }: InGroups, title: number): number =>
  accepted[groupOf[title] as number] as number;

export const meets = (condition: Condition, title: number): number =>
  'values' in condition ? isInRange(condition, title) : isInGroups(condition, title);

function sift(words: Int32Array, from: number, to: number, condition: Condition): void {
  for (let at = from; at < to; at++) {
    let kept = 0;
    for (let rest = words[at] as number; rest !== 0; rest &= rest - 1) {
      const bit = lowestBit(rest);
      kept |= meets(condition, at * 32 + bit) << bit;
    }
    words[at] = kept;
  }
}

const WORDS_BETWEEN_YIELDS = 1024;

/** Takes out of a set of titles those that fail any condition. */
export function* keepMeeting(graph: Graph, titles: VertexSet, conditions: Condition[]): Job<void> {
  const end = Math.ceil(graph.titleCount / 32);
  for (let from = 0; from < end; from += WORDS_BETWEEN_YIELDS) {
    for (const condition of conditions) sift(titles.words, from, Math.min(from + WORDS_BETWEEN_YIELDS, end), condition);
    yield;
  }
}
