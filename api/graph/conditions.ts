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

const anyOf = (wanted: string[] | undefined, present: string[]): boolean =>
  !wanted || wanted.some((value) => present.includes(value));

/** 1 or 0 for each group. There are thousands of groups of titles, and `Uint8Array.from` took half a millisecond. */
function accepting<Group>(groups: Group[], accepts: (group: Group) => boolean): Uint8Array {
  const accepted = new Uint8Array(groups.length);
  for (let at = 0; at < groups.length; at++) accepted[at] = Number(accepts(groups[at] as Group));
  return accepted;
}

/** By group of credits: 1 if it has any of the roles, and otherwise 0. */
export const acceptedCredits = (graph: Graph, roles: string[] | undefined): Uint8Array =>
  accepting(graph.creditGroups, (group) => anyOf(roles, group.roles));

/** `MISSING` is below every minimum, so a title without a value fails either bound. */
const between = (values: InRange['values'], min: number | undefined, max?: number): InRange[] =>
  (min ?? max) === undefined ? [] : [{ values, min: min ?? -Number.MAX_VALUE, max: max ?? Infinity }];

/** What a title must meet, starting with what is quickest to test. An unrated title has 0 votes. */
export function conditionsOf(graph: Graph, criteria: TitleCriteria): Condition[] {
  const { kinds, genres, minRating } = criteria;
  const accepted =
    (kinds || genres) &&
    accepting(graph.titleGroups, (group) => (kinds?.includes(group.kind) ?? true) && anyOf(genres, group.genres));
  return [
    ...(accepted ? [{ groupOf: graph.titleGroupOf, accepted }] : []),
    ...between(graph.votes, criteria.minVotes, criteria.maxVotes),
    // Rounded as the stored ratings are, so that 7.1 is at least 7.1.
    ...between(graph.ratings, minRating && Math.fround(minRating)),
    ...between(graph.years, criteria.yearFrom, criteria.yearTo),
    ...between(graph.runtimes, criteria.runtimeFrom, criteria.runtimeTo),
  ];
}

export const meets = (condition: Condition, title: number): boolean =>
  'values' in condition
    ? (condition.values[title] as number) >= condition.min && (condition.values[title] as number) <= condition.max
    : condition.accepted[condition.groupOf[title] as number] === 1;

// These two do for each member of a set what `meets` does, but without a branch, and in a quarter of its time.
// A full word's members need no finding, and since titles lie group by group, most words hold only one group.

function siftByRange(words: Int32Array, from: number, to: number, { values, min, max }: InRange): void {
  for (let at = from; at < to; at++) {
    let kept = 0;
    const isFull = words[at] === -1;
    for (let bit = 0; isFull && bit < 32; bit++) {
      const value = values[at * 32 + bit] as number;
      kept |= (+(value >= min) & +(value <= max)) << bit;
    }
    for (let rest = isFull ? 0 : (words[at] as number); rest !== 0; rest &= rest - 1) {
      const bit = lowestBit(rest);
      const value = values[at * 32 + bit] as number;
      kept |= (+(value >= min) & +(value <= max)) << bit;
    }
    words[at] = kept;
  }
}

function siftByGroup(words: Int32Array, from: number, to: number, { groupOf, accepted }: InGroups): void {
  for (let at = from; at < to; at++) {
    let kept = 0;
    const group = groupOf[at * 32] as number;
    const isOneGroup = group === groupOf[Math.min(at * 32 + 31, groupOf.length - 1)];
    if (isOneGroup) kept = (words[at] as number) & -(accepted[group] as number);
    for (let rest = isOneGroup ? 0 : (words[at] as number); rest !== 0; rest &= rest - 1) {
      const bit = lowestBit(rest);
      kept |= (accepted[groupOf[at * 32 + bit] as number] as number) << bit;
    }
    words[at] = kept;
  }
}

const WORDS_BETWEEN_YIELDS = 1024;

/** Takes out of a set of titles those that fail any condition. */
export function* keepMeeting(graph: Graph, titles: VertexSet, conditions: Condition[]): Job<void> {
  const end = Math.ceil(graph.titleCount / 32);
  for (let from = 0; from < end; from += WORDS_BETWEEN_YIELDS) {
    const to = Math.min(from + WORDS_BETWEEN_YIELDS, end);
    for (const condition of conditions) {
      if ('values' in condition) siftByRange(titles.words, from, to, condition);
      else siftByGroup(titles.words, from, to, condition);
    }
    yield;
  }
}
