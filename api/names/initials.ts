import type { Name } from '../../db/search-names.ts';
import { ARTICLES, FILLERS, numberOf } from './vocabulary.ts';

/** Initials are ambiguous, so they stand only for the best-known few of the phrases that have them. */
const PHRASES_EACH = 4;
const LONGEST_PHRASE = 9;
/** Only the most famous people are called by the starts of their names, as in "jlaw". */
const NAMES_WITH_BLENDS = 1500;
const BLENDS = [
  [1, 2],
  [1, 3],
  [1, 4],
  [3, 2],
  [4, 2],
] as const;

/** Where the name of a series ends in that of a sequel: "Harry Potter and the…", "Back to the Future Part II". */
const SEQUEL = / (?:and the|part|vol|volume|chapter|episode|\d+|[ivx]+)(?: .*)?$/;

/** The parts of a title that people shorten: all of it, the name of its series, and its subtitle. */
function phrasesOf(key: string, subtitle: string | null): string[] {
  const head = subtitle && key.endsWith(` ${subtitle}`) ? key.slice(0, -subtitle.length - 1) : key;
  const rest = / and the (.+)/.exec(head)?.[1];
  return [key, head, head.replace(SEQUEL, ''), subtitle, rest].filter((phrase) => typeof phrase === 'string');
}

/** With and without the small words, and with a number as a digit: "tlotr", "lotr", "ds9". */
function initialsOf(words: string[]): string[] {
  const withoutArticle = ARTICLES.includes(words[0] ?? '') ? words.slice(1) : words;
  const forms = [words, withoutArticle, words.filter((word) => !FILLERS.has(word))].filter(
    ({ length }, at) => length >= (at < 2 ? 2 : 3),
  );
  return forms.flatMap((form) => [
    form.map((word) => word[0]).join(''),
    form.map((word) => numberOf(word) ?? word[0]).join(''),
  ]);
}

/** What the initials in a query may stand for, worked out from the names themselves. */
export class Initials {
  readonly #phrases = new Map<string, string[]>();

  /** Takes the best known first. */
  constructor(names: { name: Name; subtitle: string | null }[]) {
    for (const [place, { name, subtitle }] of names.entries()) {
      if (name.variant === 'local') continue;
      for (const phrase of name.type === 'title' ? new Set(phrasesOf(name.key, subtitle)) : [name.key]) {
        const words = phrase.split(' ');
        const [first = '', last = ''] = words;
        if (name.type === 'person' && words.length === 2) {
          const blends = place < NAMES_WITH_BLENDS ? BLENDS : [];
          for (const [a, b] of blends) this.#add(first.slice(0, a) + last.slice(0, b), phrase);
        } else if (words.length <= LONGEST_PHRASE) {
          for (const initials of initialsOf(words)) this.#add(initials, phrase);
        }
      }
    }
  }

  phrasesFor(initials: string): string[] {
    return this.#phrases.get(initials) ?? [];
  }

  #add(initials: string, phrase: string): void {
    const phrases = this.phrasesFor(initials);
    if (phrases.length < PHRASES_EACH && !phrases.includes(phrase)) this.#phrases.set(initials, phrases.concat(phrase));
  }
}
