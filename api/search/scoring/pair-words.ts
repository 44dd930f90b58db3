import { typosBetween, typosInWord } from '../../names/typos.ts';
import { stylisedFormsOf, synonymsOf } from '../../names/vocabulary.ts';
import { COSTS, costOfTypos } from './costs.ts';

/** How the next words of a query stand for the next words of a name. */
export interface Pairing {
  cost: number;
  typedWords: number;
  nameWords: number;
  unfinished?: boolean;
}

/** The same letters, wherever the spaces fall. The query may end inside a word. */
function sameLetters(typed: string[], name: string[]): Pairing | undefined {
  let [left, right, typedWords, nameWords] = [typed[0] ?? '', name[0] ?? '', 1, 1];
  while (left !== right) {
    if (left.startsWith(right) && nameWords < name.length) right += name[nameWords++];
    else if (!right.startsWith(left)) return undefined;
    else if (typedWords < typed.length) left += typed[typedWords++];
    else break;
  }
  const joined = typedWords + nameWords > 2 ? COSTS.joined : 0;
  // E.T. is spelled "et" as often as not. Ending inside a joined word is far-fetched: "tom" is not To Market.
  const isInitials = right.length === nameWords;
  if (left === right) return { cost: isInitials ? 0 : joined, typedWords, nameWords };
  return { cost: 2 * joined + COSTS.unfinished, typedWords, nameWords, unfinished: true };
}

/** How many words of the query and of the name are compared. */
const SPANS = [
  [1, 1],
  [2, 1],
  [1, 2],
] as const;

/** A synonym or a typo, of one word or of two that the other side joins. */
function otherLetters(typed: string[], name: string[], typedWords: number, nameWords: number): Pairing | undefined {
  if (typedWords > typed.length || nameWords > name.length) return undefined;
  const [left, right] = [typed.slice(0, typedWords).join(''), name.slice(0, nameWords).join('')];
  if (synonymsOf(left).includes(right)) return { cost: COSTS.synonym, typedWords, nameWords };

  const joined = typedWords + nameWords > 2;
  const typos = joined ? typosBetween(left, right, Number(left.length > 5)) : typosInWord(left, right);
  if (typos === 0 || typos === Infinity) return undefined;
  if (typos === 1 && /\d/.test(right) && stylisedFormsOf(left).includes(right)) {
    return { cost: COSTS.synonym, typedWords, nameWords };
  }
  return { cost: costOfTypos(typos) + (joined ? 2 * COSTS.joined : 0), typedWords, nameWords };
}

/** The start of a word: cut short before another, or last and with a typo. */
function startOfWord([left = '', next]: string[], [right = '']: string[]): Pairing | undefined {
  const pairing = { typedWords: 1, nameWords: 1, unfinished: true };
  if (next !== undefined) return right.startsWith(left) ? { ...pairing, cost: COSTS.shortened } : undefined;
  const close = (extra: number): boolean => typosBetween(left, right.slice(0, left.length + extra), 1) === 1;
  return left.length >= 5 && [-1, 0, 1].some(close)
    ? { ...pairing, cost: costOfTypos(1) + COSTS.unfinished }
    : undefined;
}

/** Every way in which the first words of `typed` may stand for the first words of `name`. */
export function pairingsOf(typed: string[], name: string[]): Pairing[] {
  const same = sameLetters(typed, name);
  if (same && !same.unfinished) return [same];
  return [
    same,
    startOfWord(typed, name),
    ...SPANS.map(([typedWords, nameWords]) => otherLetters(typed, name, typedWords, nameWords)),
  ].filter((pairing) => pairing !== undefined);
}
