import { byFame, firstOfEachNode, type Name } from '../../../db/search-names.ts';
import type { Graph } from '../../graph/graph.ts';
import type { KnownNames } from '../../names/known-names.ts';
import { ENGLISH_FILLERS, numberOf, synonymsOf } from '../../names/vocabulary.ts';
import type { Reading } from '../query/readings.ts';
import { COSTS } from '../scoring/costs.ts';
import { type Match, readingCost } from '../scoring/ranking.ts';
import { creditedWith } from './credited.ts';

const FILMS = { kinds: ['movie'] };
const ORDINAL = /(?:st|nd|rd|th)$/;
const LONGEST_SERIES = 30;
const LONGEST_STEM = 6;
const FILMS_PER_WORD = 40;
/** A sequel with a new cast and director is still about as well known as the rest. A rip-off is not. */
const LEAST_SHARE_OF_FAME = 0.1;

const wordsOf = (key: string): string[] => key.split(' ').filter((word) => !ENGLISH_FILLERS.has(word));

/** How many of the stem's words a name holds. Aliens and Alien³ hold "alien", and Spider-Man holds "spiderman". */
function wordsHeld(stem: string[], { key }: Name): number {
  const forms = wordsOf(key).flatMap((word, at, words) => [
    word,
    word.replace(/(s|\d+)$/, ''),
    word + words[at + 1],
    ...synonymsOf(word),
  ]);
  return stem.filter((word) => forms.includes(word)).length;
}

/** The number that follows the stem in a name, as in "Rocky IV". That of "Deathly Hallows: Part 2" counts something else. */
function statedNumber(stem: string[], { key }: Name): number | undefined {
  const words = wordsOf(key);
  const followsStem = (at: number): boolean =>
    [words[at - 1], `${words[at - 2]}${words[at - 1]}`].some((before) => stem.includes(before ?? ''));
  return words.map((word, at) => (followsStem(at) ? numberOf(word) : undefined)).find(Boolean);
}

/**
 * IMDb's dumps do not list series of films, so one is pieced together. It starts from the best-known film that has the
 * stem in its name, and takes in the films of a like name, or with a hero of that name, that share people with it.
 */
function seriesOf({ names, characters }: KnownNames, graph: Graph, stem: string[]): Name[] {
  const spelling = stem.join('');
  const lookup = { spellings: [], prefix: spelling, words: stem, fragments: [], limit: FILMS_PER_WORD };
  const alike = names.find({ ...lookup, unfinished: stem.at(-1) }, FILMS).sort(byFame);
  const isNamed = (name: Name): boolean => wordsHeld(stem, name) === stem.length;
  const first = alike.find(isNamed);
  if (!first) return [];
  const heroes = characters.find(lookup, FILMS).filter((hero) => hero.billing === 1 && isNamed(hero));

  const people = new Set(creditedWith(graph, first));
  const belongs = (name: Name): boolean => {
    const shared = creditedWith(graph, name).filter((person) => people.has(person)).length;
    if (!isNamed(name)) return shared >= 2 && wordsHeld(stem, name) > 0;
    const words = wordsOf(name.key);
    const hasSubtitle = !('playedBy' in name) && words.length > stem.length && words.join('').startsWith(spelling);
    return shared >= 1 || (hasSubtitle && name.fame >= first.fame * LEAST_SHARE_OF_FAME);
  };
  const series = new Set([first]);
  // The loop also reaches the films that it adds, so each brings in the next.
  for (const member of series) {
    for (const person of creditedWith(graph, member)) people.add(person);
    for (const name of [...alike, ...heroes]) if (!series.has(name) && belongs(name)) series.add(name);
  }
  const namesFirst = [...alike, ...heroes].filter((name) => series.has(name));
  return firstOfEachNode(namesFirst, (name) => name).sort((a, b) => (a.year ?? 9999) - (b.year ?? 9999) || a.id - b.id);
}

/** Reads "harry potter 3" or "third harry potter" as a film of a series. It counts on from the last name with a number. */
export function byNumber(known: KnownNames, graph: Graph, reading: Reading): Match[] {
  const words = wordsOf(reading.words.join(' '));
  const at = ORDINAL.test(words[0] ?? '') && numberOf(words[0] ?? '') ? 0 : -1;
  const number = numberOf(words.at(at) ?? '') ?? Infinity;
  const stem = words.toSpliced(at, 1);
  if (number > LONGEST_SERIES || stem.length === 0 || stem.length > LONGEST_STEM) return [];
  const series = seriesOf(known, graph, stem);
  const stated = series.map((name) => statedNumber(stem, name) ?? Infinity);
  const from = stated.includes(number) ? stated.indexOf(number) : stated.findLastIndex((other) => other < number);
  const name = series[from + number - (stated[from] ?? 0)];
  if (!name || series.length < 2) return [];
  return [{ name, cost: COSTS.numberInSeries + readingCost(reading, name), evidence: { by: 'number', number } }];
}
