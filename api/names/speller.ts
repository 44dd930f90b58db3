import { addTo } from '../../core/groups.ts';
import { consonantsOf, hasAtMost, initialSoundOf, MOST_LETTERS_APART, soundsOf } from './sounds.ts';
import { lettersOf, SHORTEST_WITH_TWO_TYPOS, typosByEar, typosByEye } from './typos.ts';

/** From this length on, a word that is spelled by ear may have a consonant wrong. */
const LONG = 8;

/** Compares the letters of two words. A typo adds at most one, and takes at most one away. */
const looksAlike = (typos: number, a: number, b: number): boolean =>
  hasAtMost(typos, a & ~b) && hasAtMost(typos, b & ~a);

const startOf = (word: string, length: number): string => `${initialSoundOf(word)} ${length}`;
const endOf = (word: string, length: number): string => `${word.at(-1)}:${length}`;

/**
 * Finds the words of a list that a misspelled one may stand for. One typo may be anywhere, and worse spelling must begin
 * with the right sound. So it looks only at words of about that length which begin or end alike.
 */
export class Speller {
  readonly #words: string[];
  readonly #groups = new Map<string, number[]>();
  // These three are by a word's place in the list.
  readonly #letters: Int32Array;
  readonly #consonants: Int32Array;
  /** Worked out when first needed. */
  readonly #sounds: (string[] | undefined)[];

  constructor(words: string[]) {
    this.#words = words;
    this.#letters = new Int32Array(words.map(lettersOf));
    this.#consonants = new Int32Array(words.map(consonantsOf));
    this.#sounds = words.map(() => undefined);
    words.forEach((word, place) => {
      addTo(this.#groups, startOf(word, word.length), place);
      addTo(this.#groups, endOf(word, word.length), place);
    });
  }

  /** Each word with the number of typos, as `typosInWord` counts them. */
  wordsLike(typed: string): Map<string, number> {
    const [letters, consonants] = [lettersOf(typed), consonantsOf(typed)];
    const mayBeWorse = typed.length >= SHORTEST_WITH_TWO_TYPOS - 1;
    const sounds = mayBeWorse ? soundsOf(typed) : [];
    const wrongConsonants = Number(typed.length >= LONG);
    const found = new Map<string, number>();
    for (let gap = -MOST_LETTERS_APART; gap <= MOST_LETTERS_APART; gap++) {
      for (const place of this.#groups.get(startOf(typed, typed.length + gap)) ?? []) {
        const word = this.#words[place] as string;
        const isAlike = looksAlike(mayBeWorse ? 2 : 1, letters, this.#letters[place] as number);
        let typos = isAlike ? typosByEye(typed, word) : Infinity;
        if (typos > 2 && mayBeWorse && hasAtMost(wrongConsonants, consonants ^ (this.#consonants[place] as number))) {
          this.#sounds[place] ??= soundsOf(word);
          typos = Math.min(typos, typosByEar(sounds, this.#sounds[place]));
        }
        if (typos > 0 && typos < Infinity) found.set(word, typos);
      }
      for (const place of (Math.abs(gap) <= 1 && this.#groups.get(endOf(typed, typed.length + gap))) || []) {
        const word = this.#words[place] as string;
        if (looksAlike(1, letters, this.#letters[place] as number) && typosByEye(typed, word) === 1) found.set(word, 1);
      }
    }
    return found;
  }
}
