const SOUNDS: [letters: RegExp, sound: string][] = [
  [/^mc/, 'mak'],
  [/ph|v|pf/g, 'f'],
  [/(?<=[aeiou])gh/g, ''],
  [/x/g, 'ks'],
  [/sch|sh|c(?=[eiy])|t?z|ts/g, 's'],
  [/qu/g, 'kw'],
  [/[cq]/g, 'k'],
  [/d?[gj]/g, 'g'],
  [/\Bh/g, ''],
  [/[aeiouy]|(?<=[aeo])w/g, 'a'],
  [/(.)\1+/g, '$1'],
  [/\Ba$/, ''],
];

const soundOf = (word: string): string => SOUNDS.reduce((text, [letters, sound]) => text.replace(letters, sound), word);

/** Roughly how a word is said in English, and in French if that differs: "kristofer" and "christopher" come out the same. */
export function soundsOf(word: string): string[] {
  const french = word.replaceAll('ch', 'sh').replace(/(?<=e)[stz]$|(?<=u)x$|(?<=i)lle$/, '');
  return french === word ? [soundOf(word)] : [soundOf(word), soundOf(french)];
}

/** By the low five bits of a letter's code: the bit of the letters that it may sound like. Vowels and h have none. */
const SOUND_BITS = Int32Array.from({ length: 32 }, (_, code) => 1 << code);
for (const [first, ...rest] of ['ckqszx', 'fpv', 'gj']) {
  for (const letter of rest) SOUND_BITS[letter.charCodeAt(0) & 31] = 1 << (first as string).charCodeAt(0);
}
for (const letter of 'aeiouyhw') SOUND_BITS[letter.charCodeAt(0) & 31] = 0;

/** The same number for first letters that may sound the same. */
export const initialSoundOf = (word: string): number => SOUND_BITS[word.charCodeAt(0) & 31] as number;

/** A bit for each kind of consonant in a word. */
export function consonantsOf(word: string): number {
  let bits = 0;
  for (let at = 0; at < word.length; at++) bits |= SOUND_BITS[word.charCodeAt(at) & 31] as number;
  return bits;
}

/** Whether no more than so many bits are set. */
export function hasAtMost(count: number, bits: number): boolean {
  for (let cleared = 0; cleared < count; cleared++) bits &= bits - 1;
  return bits === 0;
}

export const MOST_LETTERS_APART = 3;
const SHORTEST_SOUNDED = 5;

/** A quick test that rules out most words, since working out a sound takes a dozen regular expressions. */
export const maySoundAlike = (typed: string, meant: string): boolean =>
  Math.min(typed.length, meant.length) >= SHORTEST_SOUNDED &&
  Math.abs(typed.length - meant.length) <= MOST_LETTERS_APART &&
  initialSoundOf(typed) === initialSoundOf(meant) &&
  hasAtMost(1, consonantsOf(typed) ^ consonantsOf(meant));
