import { COSTS, costOfTypos } from './costs.ts';
import { MOST_WORDS } from './fold-query.ts';
import { type Pairing, pairingsOf } from './pair-words.ts';
import { typosBetween } from './typos.ts';
import { FILLERS } from './vocabulary.ts';

interface Placed extends Pairing {
  at: number;
}

const LONGEST_JOIN = 8;

/** The cheapest place in the name for the query's next words. A word of the name that is taken is null. */
function place(typed: string[], name: (string | null)[], expectedAt: number): Placed | undefined {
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
function skippingCost(name: (string | null)[], unfinished: boolean): number {
  const isSlight = (word: string, at: number): boolean =>
    isFiller(word) || (/^[a-z]$/.test(word) && at > 0 && at < name.length - 1);
  const skipped = name.filter((word) => word !== null);
  const firstSkipped = name.findIndex((word, at) => word !== null && !isSlight(word, at));
  if (firstSkipped < 0 && !unfinished) {
    return skipped.reduce((sum, word) => sum + (isFiller(word) ? COSTS.skippedFiller : COSTS.skippedInitial), 0);
  }
  const skipsStart = firstSkipped >= 0 && firstSkipped < name.indexOf(null);
  return COSTS.partial + Math.min(skipped.length, 5) * COSTS.skippedWord + (skipsStart ? COSTS.skippedStart : 0);
}

/** Pairs the query's words with the name's, each in turn with its cheapest partner. */
function wordByWord(typed: string[], words: string[]): number {
  const name: (string | null)[] = [...words];
  let [cost, next, expectedAt, lettersAdded, unfinished] = [0, 0, 0, 0, false];
  while (next < typed.length) {
    const word = typed[next] ?? '';
    const placed = place(typed.slice(next), name, expectedAt);
    // "rocky 1" means the first of a series, whose name has no number.
    const slight = isFiller(word) || (word === '1' && next === typed.length - 1);
    if (placed && !(slight && placed.cost > COSTS.addedFiller && next < typed.length - 1 && placed.at !== expectedAt)) {
      expectedAt = placed.at + placed.nameWords;
      name.fill(null, placed.at, expectedAt);
      cost += placed.cost;
      unfinished ||= placed.unfinished ?? false;
      next += placed.typedWords;
    } else {
      cost += slight ? COSTS.addedFiller : COSTS.addedWord;
      lettersAdded += slight ? 0 : word.length;
      next++;
    }
  }
  const matchesEnough = name.some((word, at) => word === null && !(lettersAdded > 0 && isFiller(words[at] ?? '')));
  return matchesEnough && 2 * lettersAdded < typed.join('').length ? cost + skippingCost(name, unfinished) : Infinity;
}

/** How far a query's folded words are from a name's: 0 when they are the same, infinity when it is another name. */
export function textCost(typed: string[], name: string[]): number {
  const [left, right] = [typed.join(''), name.join('')];
  if (left === right) return typed.join(' ') === name.join(' ') ? 0 : COSTS.joined;
  const oneTypo = left.length > 5 && typosBetween(left, right, 1) === 1 && /\D$/.test(left) && /\D$/.test(right);
  return Math.min(oneTypo ? costOfTypos(1) + COSTS.joined : Infinity, wordByWord(typed.slice(0, MOST_WORDS), name));
}
