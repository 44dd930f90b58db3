const ALPHABETS = ['abcdefghijklmnopqrstuvwxyz', 'абвгдежзиклмнопрстуфхцчшщъыьэюяі', 'αβγδεζηθικλμνξοπρστυφχψω'];

/** How many typos a word can bear and still be recognised. Another number is never a typo. */
export function typosAllowed(typed: string, meant: string): number {
  const length = Math.max(typed.length, meant.length);
  if (length < 3 || (/^\d+$/.test(typed) && /^\d+$/.test(meant))) return 0;
  return length < 6 ? 1 : length < 10 ? 2 : 3;
}

/** Every text that is one slip from a word: a letter dropped, added, replaced, or swapped with the next. */
export function oneTypoFrom(word: string): string[] {
  const letters = [...word];
  const alphabet = ALPHABETS.find((known) => letters.some((letter) => known.includes(letter))) ?? '';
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

/** The number of such slips between two texts, or infinity if it is over `most`. */
export function typosBetween(typed: string, meant: string, most: number): number {
  if (Math.abs(typed.length - meant.length) > most) return Infinity;
  let start = 0;
  while (start < typed.length && typed[start] === meant[start]) start++;
  if (start === typed.length || start === meant.length) return Math.abs(typed.length - meant.length);
  if (most === 0) return Infinity;

  const skipping = (inTyped: number, inMeant: number): number =>
    typosBetween(typed.slice(start + inTyped), meant.slice(start + inMeant), most - 1);
  const swapped = typed[start] === meant[start + 1] && typed[start + 1] === meant[start];
  return 1 + Math.min(skipping(1, 1), skipping(1, 0), skipping(0, 1), swapped ? skipping(2, 2) : Infinity);
}
