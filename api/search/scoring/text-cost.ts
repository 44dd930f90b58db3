import { MOST_STRAY_WORDS, MOST_WORDS } from '../../names/lookup.ts';
import { typosBetween } from '../../names/typos.ts';
import { FILLERS } from '../../names/vocabulary.ts';
import { COSTS, costOfTypos } from './costs.ts';
import { type Pairing, pairingsOf } from './pair-words.ts';

interface Placed extends Pairing {
  at: number;
}

/** A name's words, with null for each that a word of the query has taken. */
type Untaken = (string | null)[];

const LONGEST_JOIN = 8;
/** Beyond so many skipped words, fame alone decides between the long names of a series. */
const SKIPS_COUNTED = 3;

/** The cheapest place in the name for the query's next words. */
function place(typed: string[], name: Untaken, expectedAt: number): Placed | undefined {
  let best: Placed | undefined;
  let bestCost = Infinity;
  for (let at = 0; at < name.length; at++) {
    const free: string[] = [];
    for (let word = name[at]; word && free.length < LONGEST_JOIN; word = name[at + free.length]) free.push(word);
    if (free.length === 0) continue;

    for (const pairing of pairingsOf(typed, free)) {
      const cost = pairing.cost + (at < expectedAt ? COSTS.reordered : 0);
      const weighed = cost + (pairing.unfinished ? COSTS.partial : 0);
      if (weighed < bestCost) [best, bestCost] = [{ ...pairing, cost, at }, weighed];
    }
    if (bestCost === 0) break;
  }
  return best;
}

const isFiller = (word: string): boolean => FILLERS.has(word);

/** The cost of the name's words that the query leaves out. Articles and middle initials hardly count. */
function skippingCost(name: Untaken, unfinished: boolean): number {
  const isSlight = (word: string, at: number): boolean =>
    isFiller(word) || (/^[a-z]$/.test(word) && at > 0 && at < name.length - 1);
  const skipped = name.filter((word) => word !== null);
  const firstSkipped = name.findIndex((word, at) => word !== null && !isSlight(word, at));
  if (firstSkipped < 0 && !unfinished) {
    return skipped.reduce((sum, word) => sum + (isFiller(word) ? COSTS.skippedFiller : COSTS.skippedInitial), 0);
  }
  const skipsStart = firstSkipped >= 0 && firstSkipped < name.indexOf(null);
  return (
    COSTS.partial + Math.min(skipped.length, SKIPS_COUNTED) * COSTS.skippedWord + (skipsStart ? COSTS.skippedStart : 0)
  );
}

/** Pairs the query's words with the name's, each in turn with its cheapest partner. */
function wordByWord(typed: string[], words: string[]): number {
  const name: Untaken = [...words];
  let [cost, dearest, expectedAt, unfinished] = [0, 0, 0, false];
  const added: string[] = [];
  for (let rest = typed; rest.length > 0; ) {
    const [word = '', nextWord] = rest;
    const placed = place(rest, name, expectedAt);
    // A "the" that the name lacks must not take "thelma" from a later word.
    const isStray = isFiller(word) && nextWord && placed?.at !== expectedAt && (placed?.cost ?? 0) > COSTS.addedFiller;
    if (placed && !isStray) {
      expectedAt = placed.at + placed.nameWords;
      name.fill(null, placed.at, expectedAt);
      cost += placed.cost;
      dearest = Math.max(dearest, placed.cost);
      unfinished ||= placed.unfinished ?? false;
      rest = rest.slice(placed.typedWords);
    } else {
      // "rocky 1" means the first of a series, whose name has no number.
      const isSlight = isFiller(word) || (word === '1' && !nextWord);
      cost += isSlight ? COSTS.addedFiller : COSTS.addedWord;
      if (!isSlight) added.push(word);
      rest = rest.slice(1);
    }
  }
  const taken = words.filter((_, at) => name[at] === null);
  if (taken.length === 0) return Infinity;
  const skipping = skippingCost(name, unfinished);
  if (added.length === 0) return cost + skipping;
  // Words that the name lacks are forgiven only if the rest is spelled right. The rest must also be most of the query,
  // or all of it but one word, or the whole name.
  const isMost = 2 * added.join('').length < typed.join('').length;
  const isEnough =
    isMost || (added.length === 1 && !unfinished) || (added.length <= MOST_STRAY_WORDS && skipping < COSTS.partial);
  return isEnough && dearest < COSTS.firstTypo && !taken.every(isFiller) ? cost + skipping : Infinity;
}

/** How far a query's folded words are from a name's: 0 when they are the same, infinity when it is another name. */
export function textCost(typed: string[], name: string[]): number {
  const [left, right] = [typed.join(''), name.join('')];
  if (left === right) return typed.join(' ') === name.join(' ') ? 0 : COSTS.joined;
  const cost = wordByWord(typed.slice(0, MOST_WORDS), name);
  // A typo at a space spoils the words on both sides of it. One in a closing number names another sequel.
  const isOneTypo = left.length > 4 && typosBetween(left, right, 1) === 1 && !/\d$/.test(left) && !/\d$/.test(right);
  return isOneTypo ? Math.min(cost, costOfTypos(1) + COSTS.joined) : cost;
}
