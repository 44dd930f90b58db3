import { maySoundAlike, soundsOf } from './sounds.ts';

const ALPHABETS = ['abcdefghijklmnopqrstuvwxyz', 'абвгдежзиклмнопрстуфхцчшщъыьэюяі', 'αβγδεζηθικλμνξοπρστυφχψω'];

const alphabetOf = (word: string): string =>
  ALPHABETS.find((alphabet) => [...word].some((letter) => alphabet.includes(letter))) ?? '';

/** Every text that is one typo from a word: a letter dropped, added, replaced, or swapped with the next. */
export function oneTypoFrom(word: string, alphabet = alphabetOf(word)): string[] {
  const letters = [...word];
  const texts: string[] = [];
  for (let at = 0; at <= letters.length; at++) {
    const [before, here, after] = [letters.slice(0, at).join(''), letters[at] ?? '', letters.slice(at + 1).join('')];
    for (const letter of alphabet) {
      if (letter === here) continue;
      texts.push(before + letter + here + after);
      if (here) texts.push(before + letter + after);
    }
    if (here) texts.push(before + after);
    if (after && letters[at + 1] !== here) texts.push(before + letters[at + 1] + here + letters.slice(at + 2).join(''));
  }
  return texts;
}

/** A bit for each letter that a text holds. Other characters share those bits. */
export function lettersOf(text: string): number {
  let bits = 0;
  for (let at = 0; at < text.length; at++) bits |= 1 << text.charCodeAt(at);
  return bits;
}

/** The number of such typos between two texts from the given offsets, or infinity if it is over `most`. */
export function typosBetween(typed: string, meant: string, most: number, inTyped = 0, inMeant = 0): number {
  const gap = Math.abs(typed.length - inTyped - (meant.length - inMeant));
  if (gap > most) return Infinity;
  while (inTyped < typed.length && typed[inTyped] === meant[inMeant]) {
    inTyped++;
    inMeant++;
  }
  if (inTyped === typed.length || inMeant === meant.length) return gap;
  if (most === 0) return Infinity;

  const swapped = typed[inTyped] === meant[inMeant + 1] && typed[inTyped + 1] === meant[inMeant];
  const rest = Math.min(
    typosBetween(typed, meant, most - 1, inTyped + 1, inMeant + 1),
    typosBetween(typed, meant, most - 1, inTyped + 1, inMeant),
    typosBetween(typed, meant, most - 1, inTyped, inMeant + 1),
    swapped ? typosBetween(typed, meant, most - 1, inTyped + 2, inMeant + 2) : Infinity,
  );
  return 1 + rest;
}

/** The longer parts of a word that may be two: "niro" of "deniro". */
export const partsOf = (word: string): string[] =>
  [...word].flatMap((_, at, letters) =>
    at >= 2 && at <= letters.length - 4 ? [letters.slice(at).join(''), letters.slice(0, -at).join('')] : [],
  );

const NUMBER = /^\d+$/;
export const SHORTEST_WITH_TWO_TYPOS = 6;

/** The typos in one word, or infinity if it is another word. A long word bears more, and a number none. */
export function typosByEye(typed: string, meant: string): number {
  const length = Math.max(typed.length, meant.length);
  const typos = typosBetween(typed, meant, length < SHORTEST_WITH_TWO_TYPOS ? 1 : length < 10 ? 2 : 3);
  return typos < Infinity && (length < 3 || (NUMBER.test(typed) && NUMBER.test(meant))) ? Infinity : typos;
}

/** A word that is spelled by ear counts as two typos. A long one may be heard a little wrong, and counts as four. */
export function typosByEar([said = '']: string[], meant: string[]): number {
  return 2 + 2 * Math.min(...meant.map((sound) => typosBetween(said, sound, Number(said.length >= 6))));
}

/** The lesser of the two. */
export function typosInWord(typed: string, meant: string): number {
  const typos = typosByEye(typed, meant);
  return typos > 2 && maySoundAlike(typed, meant)
    ? Math.min(typos, typosByEar(soundsOf(typed), soundsOf(meant)))
    : typos;
}
