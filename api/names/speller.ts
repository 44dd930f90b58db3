import { consonantsOf, hasAtMost, initialSoundOf, MOST_LETTERS_APART, soundsOf } from './sounds.ts';
import { SHORTEST_WITH_TWO_TYPOS, typosByEar, typosByEye } from './typos.ts';

interface Entry {
  word: string;
  /** A bit for each letter. A typo sets at most one, and clears at most one. */
  letters: number;
  consonants: number;
  /** Worked out when first needed. */
  sounds: string[] | undefined;
}

/** From this length on, a word that is spelled by ear may have a consonant wrong. */
const LONG = 8;

function entryOf(word: string): Entry {
  let letters = 0;
  for (let at = 0; at < word.length; at++) letters |= 1 << word.charCodeAt(at);
  return { word, letters, consonants: consonantsOf(word), sounds: undefined };
}

const looksAlike = (typos: number, a: Entry, b: Entry): boolean =>
  hasAtMost(typos, a.letters & ~b.letters) && hasAtMost(typos, b.letters & ~a.letters);

const startOf = (word: string, length: number): string => `${initialSoundOf(word)} ${length}`;
const endOf = (word: string, length: number): string => `${word.at(-1)}:${length}`;

/**
 * Finds the words of a list that a misspelled one may stand for. One typo may be anywhere, and worse spelling must begin
 * with the right sound. So it looks only at words of about that length which begin or end alike.
 */
export class Speller {
  readonly #groups = new Map<string, Entry[]>();

  constructor(words: string[]) {
    for (const entry of words.map(entryOf)) {
      for (const group of [startOf, endOf].map((of) => of(entry.word, entry.word.length))) {
        this.#groups.get(group)?.push(entry) ?? this.#groups.set(group, [entry]);
      }
    }
  }

  /** Each word with the number of typos, as `typosInWord` counts them. */
  wordsLike(word: string): Map<string, number> {
    const typed = entryOf(word);
    const mayBeWorse = word.length >= SHORTEST_WITH_TWO_TYPOS - 1;
    const sounds = mayBeWorse ? soundsOf(word) : [];
    const found = new Map<string, number>();
    for (let gap = -MOST_LETTERS_APART; gap <= MOST_LETTERS_APART; gap++) {
      for (const other of this.#groups.get(startOf(word, word.length + gap)) ?? []) {
        let typos = looksAlike(mayBeWorse ? 2 : 1, typed, other) ? typosByEye(word, other.word) : Infinity;
        if (typos > 2 && mayBeWorse && hasAtMost(Number(word.length >= LONG), typed.consonants ^ other.consonants)) {
          other.sounds ??= soundsOf(other.word);
          typos = Math.min(typos, typosByEar(sounds, other.sounds));
        }
        if (typos > 0 && typos < Infinity) found.set(other.word, typos);
      }
      for (const other of (Math.abs(gap) <= 1 && this.#groups.get(endOf(word, word.length + gap))) || []) {
        if (looksAlike(1, typed, other) && typosByEye(word, other.word) === 1) found.set(other.word, 1);
      }
    }
    return found;
  }
}
