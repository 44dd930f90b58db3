import type { Marts } from '../../../db/marts.ts';
import { type Name, nodeNumberOf } from '../../../db/search-names.ts';
import { creditBetween, type Graph, vertexOf } from '../../graph/graph.ts';
import type { KnownNames } from '../../names/known-names.ts';
import { directLookup, SHORTEST_WORD_PREFIX, spellingsOf } from '../../names/lookup.ts';
import { findStored, namesOfNodes } from '../../names/stored-names.ts';
import { FILLERS } from '../../names/vocabulary.ts';
import { type Reading, withHints } from '../query/readings.ts';
import { COSTS } from '../scoring/costs.ts';
import { endsWithWords, type Match, nameCost } from '../scoring/ranking.ts';
import { textCost } from '../scoring/text-cost.ts';
import { characterMatch, charactersNamed } from './characters.ts';
import { creditedWith } from './credited.ts';

/** A query cut in two: a title, and one of its people. */
interface Split {
  title: Reading;
  person: string[];
  /** What the person's name must hold: their longest word, without the s of a possessive. */
  clue: string;
}

const LINKS = /^(?:with|by|starring|featuring|feat|ft|directed|director|dir|from|in|as|and|movies?|films?)$/;
const LONGEST_QUERY = 16;
const LONGEST_PERSON = 4;
const MOST_NAMESAKES = 30;
const MOST_NEIGHBOURS = 1500;

const withoutPossessive = (word: string): string => (word.length > 3 ? word.replace(/s$/, '') : word);
const longestOf = (words: string[]): string => words.reduce((a, b) => (b.length > a.length ? b : a), '');

/** Every way to cut the query, with the person at either end. Words that only link the two are left out. */
function splitsOf(reading: Reading): Split[] {
  const { words } = reading;
  const cuts = words.length > LONGEST_QUERY ? [] : words.slice(1).map((_, at) => at + 1);
  return cuts
    .flatMap((cut) => [
      [words.slice(0, cut), words.slice(cut)] as const,
      [words.slice(cut), words.slice(0, cut)] as const,
    ])
    .flatMap(([title, rest]) => {
      const person = rest.filter((word) => !LINKS.test(word));
      const clue = withoutPossessive(longestOf(person));
      const namesNothing = title.every((word) => FILLERS.has(word) || LINKS.test(word));
      const isPlausible = clue.length > 1 && person.length <= LONGEST_PERSON && !namesNothing;
      return isPlausible ? withHints({ ...reading, words: title }).map((title) => ({ title, person, clue })) : [];
    });
}

/** Infinity unless every word is a part of the person's name. */
function personCost({ person, clue }: Split, name?: Name): number {
  if (!name?.key.replaceAll(' ', '').includes(clue)) return Infinity;
  const costs = [person, person.with(-1, withoutPossessive(person.at(-1) ?? ''))].map((words) =>
    endsWithWords(name.key, words) ? COSTS.surname : textCost(words, name.key.split(' ')),
  );
  const cost = Math.min(...costs);
  return cost < COSTS.addedWord ? COSTS.credit + cost : Infinity;
}

function isDirector(graph: Graph, title: number, person: number): boolean {
  const ends = [vertexOf(graph, { type: 'title', key: title }), vertexOf(graph, { type: 'person', key: person })];
  return creditBetween(graph, ...(ends as [number, number])).roles[0] === 'director';
}

/** The titles that credit a person of the split's name. The graph says who is credited, so this is exact. */
function credited(graph: Graph, split: Split, titles: Name[], people: Map<number, Name>): Match[] {
  return titles.flatMap((title) =>
    creditedWith(graph, title)
      .filter((person) => people.has(person))
      .flatMap((person): Match[] => {
        const cost = personCost(split, people.get(person));
        const titleCost = cost < Infinity ? nameCost(split.title, title) : Infinity;
        if (titleCost >= COSTS.addedWord) return [];
        const evidence = { by: 'credit', person, isDirector: isDirector(graph, title.id, person) } as const;
        return [{ name: title, cost: cost + titleCost, evidence }];
      }),
  );
}

const peopleAmong = (names: Name[]): Map<number, Name> =>
  new Map(names.filter(({ type }) => type === 'person').map((name) => [name.id, name]));

const knownTitles = ({ names }: KnownNames, { title }: Split): Name[] =>
  names.find(directLookup(title.words, names, MOST_NAMESAKES), { ...title.hint, type: 'title' });

function knownPeople({ names }: KnownNames, { person, clue }: Split): Name[] {
  const unfinished = clue.length >= SHORTEST_WORD_PREFIX ? clue : undefined;
  const lookup = {
    spellings: [],
    words: [clue],
    unfinished,
    fragments: person.map(withoutPossessive),
    limit: MOST_NAMESAKES,
  };
  return names.find(lookup, { type: 'person' });
}

/** Reads the query as a well-known title or character, with a well-known person who is in it or played it. */
export function byCredit(known: KnownNames, graph: Graph, reading: Reading): Match[] {
  return splitsOf(reading).flatMap((split) => {
    const people = peopleAmong(knownPeople(known, split));
    if (people.size === 0) return [];
    const played = charactersNamed(known, split.title).flatMap((character) => {
      const cost = personCost(split, people.get(character.playedBy));
      return cost < Infinity ? [characterMatch(character, split.title, cost + COSTS.character / 2)] : [];
    });
    return [...credited(graph, split, knownTitles(known, split), people), ...played];
  });
}

/** The same where the title or the person is obscure. One must be named in full, and the graph leads to the other. */
export async function byStoredCredit(
  marts: Marts,
  known: KnownNames,
  graph: Graph,
  reading: Reading,
): Promise<Match[]> {
  const splits = splitsOf(reading);
  if (splits.length === 0) return [];
  const spellings = new Set(splits.flatMap(({ title, person }) => [...spellingsOf(title.words), person.join('')]));
  const named = await findStored(marts, { spellings: [...spellings], words: [], fragments: [], limit: 10 }, {});
  const ends = [...named, ...splits.flatMap((split) => knownTitles(known, split))];
  const neighbours = new Set(
    ends.flatMap((end) => {
      const type = end.type === 'title' ? 'person' : 'title';
      return creditedWith(graph, end).map((id) => nodeNumberOf({ type, id }));
    }),
  );
  if (neighbours.size === 0) return [];

  const clues = new Set(splits.flatMap(({ title, clue }) => [longestOf(title.words), clue]));
  const names = [...ends, ...(await namesOfNodes(marts, [...neighbours].slice(0, MOST_NEIGHBOURS), [...clues]))];
  const people = peopleAmong(names);
  const titles = names.filter(({ type }) => type === 'title');
  return splits.flatMap((split) => credited(graph, split, titles, people));
}
