import { byFame, firstOfEachNode, type Name, nodeNumberOf } from '../../../db/search-names.ts';
import type { Filter } from '../../names/lookup.ts';
import { typosInWord } from '../../names/typos.ts';
import type { Reading } from '../query/readings.ts';
import { COSTS } from './costs.ts';
import { textCost } from './text-cost.ts';

/** How the query was read for a match. A person is given by their id. */
export type Evidence =
  | { by: 'name'; words: string[] }
  | { by: 'initials' }
  | { by: 'credit'; person: number; isDirector: boolean }
  | { by: 'character'; person: number }
  | { by: 'number'; number: number };

export interface Match {
  name: Name;
  cost: number;
  evidence: Evidence;
  /** The query is this whole name, perhaps with a hint that fits. */
  exact?: boolean;
}

/** Namesakes may take this share of a page from better results, so that "star" still shows Star Wars. */
const EXACT_SHARE = 0.8;
/** A result that costs this much more than the best is noise, however well known. */
const NOISE = 3.5;

function misfit(hint: Filter, { type, kind, year }: Name): number {
  const wrongKind = (hint.type && hint.type !== type) || (hint.kinds && !hint.kinds.includes(kind ?? ''));
  const yearsOff = hint.year ? Math.abs(hint.year - (year ?? 0)) : 0;
  return (wrongKind ? COSTS.wrongHint : 0) + ([0, COSTS.yearOffByOne][yearsOff] ?? COSTS.wrongHint);
}

export const endsWithWords = (key: string, words: string[]): boolean => key.endsWith(` ${words.join(' ')}`);

/** What a match costs apart from its text. */
export const readingCost = ({ hint, cost = 0 }: Reading, name: Name, hintCost: number = COSTS.hint): number =>
  cost + (hint ? hintCost + misfit(hint, name) : 0) + (name.variant === 'primary' ? 0 : COSTS.otherName);

const SHORTEST_MISSPELLED_SURNAME = 6;

/** What a person costs whose surname alone fits. After the right initial, a long one may be misspelled as well. */
function surnameCost([given = '', ...surname]: string[], key: string): number {
  if (endsWithWords(key, surname)) return COSTS.otherGivenName;
  const [typed = '', more] = surname;
  if (more || given[0] !== key[0] || typed.length < SHORTEST_MISSPELLED_SURNAME) return Infinity;
  return COSTS.otherGivenName + typosInWord(typed, key.slice(key.lastIndexOf(' ') + 1)) * COSTS.furtherTypo;
}

/** How far a name is from one reading of the query. */
export function nameCost(reading: Reading, name: Name, hintCost?: number): number {
  let cost = textCost(reading.words, name.key.split(' '));
  if (cost > COSTS.otherGivenName && name.type === 'person')
    cost = Math.min(cost, surnameCost(reading.words, name.key));
  return cost + readingCost(reading, name, hintCost);
}

/** The same where a name's other words hardly count against it, as "Dr." and "Organa" do not in a character's. */
export function phraseCost(reading: Reading, name: Name): number {
  const isPhrase = reading.words.length > 1 && ` ${name.key} `.includes(` ${reading.words.join(' ')} `);
  return Math.min(nameCost(reading, name), isPhrase ? COSTS.restOfName + readingCost(reading, name) : Infinity);
}

/** Several words that begin a name, and stop inside its next. That is no chance likeness, so the stop costs nothing. */
function isBeingTyped(words: string[], key: string): boolean {
  const start = words.join(' ');
  return words.length > 1 && key.startsWith(start) && (key[start.length] ?? ' ') !== ' ';
}

const asTyped = (text: string): string => text.normalize().toLowerCase().trim();
const scoreOf = ({ name, cost }: Match): number => Math.log10(1 + name.fame) - cost;
const byScore = (a: Match, b: Match): number => scoreOf(b) - scoreOf(a) || byFame(a.name, b.name);
const onePerNode = (matches: Match[]): Match[] => firstOfEachNode(matches, ({ name }) => name);

/** Gathers the matches of one search. */
export class Ranking {
  readonly matches: Match[] = [];
  readonly #text: string;
  readonly #readings: Reading[];
  readonly #hintCost: number;
  readonly #scored = new Set<string>();

  /** Starts with the names that the query finds as it is. */
  constructor(text: string, readings: Reading[], names: Name[]) {
    const whole = readings[0]?.words.join(' ');
    this.#text = asTyped(text);
    this.#readings = readings;
    this.#hintCost = names.some(({ key }) => key === whole) ? COSTS.hintOverName : COSTS.hint;
    this.addNames(names);
  }

  /** Scores each new name by the reading of the query that fits it best. */
  addNames(names: Name[]): void {
    for (const name of names) {
      const identity = `${nodeNumberOf(name)} ${name.variant} ${name.key}`;
      if (this.#scored.has(identity)) continue;
      this.#scored.add(identity);

      const spelling = name.key.replaceAll(' ', '');
      let [cost, words, exact] = [Infinity, [] as string[], false];
      for (const reading of this.#readings) {
        const asRead = nameCost(reading, name, this.#hintCost);
        if (asRead < cost) [cost, words] = [asRead, reading.words];
        exact ||= reading.words.join('') === spelling && misfit(reading.hint ?? {}, name) === 0;
      }
      if (!exact || asTyped(name.name) !== this.#text) cost += COSTS.folded;
      if (isBeingTyped(words, name.key)) cost -= COSTS.unfinished;
      if (cost < Infinity) this.matches.push({ name, cost, exact, evidence: { by: 'name', words } });
    }
  }

  /** Adds matches that read the query in some other way. Like a name that is not typed exactly, each costs a little more. */
  addGuesses(guesses: Match[]): void {
    for (const guess of guesses) {
      if (guess.cost < Infinity) this.matches.push({ ...guess, cost: guess.cost + COSTS.folded });
    }
  }

  /** The best matches in order, one for each title or person, with room kept for exact names. */
  firstPage(limit: number): Match[] {
    const ranked = this.matches.sort(byScore);
    const worstCost = (ranked[0]?.cost ?? 0) + NOISE;
    const exact = onePerNode(ranked.filter((match) => match.exact)).sort((a, b) => a.cost - b.cost);
    const kept = exact.slice(0, Math.floor(limit * EXACT_SHARE));
    return onePerNode([...kept, ...ranked.filter((match) => match.exact || match.cost < worstCost)])
      .slice(0, limit)
      .sort(byScore);
  }
}
