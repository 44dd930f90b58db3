import { consonantsOf, hasAtMost, initialSoundOf, MOST_LETTERS_APART } from './sounds.ts';
import { SHORTEST_WITH_TWO_TYPOS, typosInWord } from './typos.ts';

/** A bit for each letter of a word. A typo sets at most one, and clears at most one. */
function lettersOf(word: string): number {
  let bits = 0;
  for (let at = 0; at < word.length; at++) bits |= 1 << word.charCodeAt(at);
  return bits;
}

/** Finds the words of a list that a misspelled one may stand for. It rules most out by their letters, and compares the rest. */
export class Speller {
  readonly #words: string[];
  readonly #lengths: Uint16Array;
  readonly #letters: Int32Array;
  readonly #initials: Int32Array;
  readonly #consonants: Int32Array;

  constructor(words: string[]) {
    this.#words = words;
    this.#lengths = Uint16Array.from(words, ({ length }) => length);
    this.#letters = Int32Array.from(words, lettersOf);
    this.#initials = Int32Array.from(words, initialSoundOf);
    this.#consonants = Int32Array.from(words, consonantsOf);
  }

  /** One typo may be anywhere. Worse spelling must begin with the right sound. */
  wordsLike(typed: string): { word: string; typos: number }[] {
    const [letters, initial, consonants] = [lettersOf(typed), initialSoundOf(typed), consonantsOf(typed)];
    const mayBeWorse = typed.length >= SHORTEST_WITH_TWO_TYPOS - 1;
    const found = [];
    for (let at = 0; at < this.#words.length; at++) {
      const gap = Math.abs((this.#lengths[at] as number) - typed.length);
      const most = mayBeWorse && this.#initials[at] === initial ? 2 : 1;
      const other = this.#letters[at] as number;
      const looksAlike = gap <= most && hasAtMost(most, letters & ~other) && hasAtMost(most, other & ~letters);
      const soundsAlike =
        most > 1 &&
        gap <= MOST_LETTERS_APART &&
        hasAtMost(Number(typed.length >= 8), consonants ^ (this.#consonants[at] as number));
      if (!looksAlike && !soundsAlike) continue;
      const word = this.#words[at] as string;
      const typos = typosInWord(typed, word);
      if (typos > 0 && typos < Infinity) found.push({ word, typos });
    }
    return found;
  }
}
