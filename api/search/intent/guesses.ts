import type { NodeType } from '../../../core/ids.ts';
import type { Graph } from '../../graph/graph.ts';
import type { KnownNames } from '../../names/known-names.ts';
import { directLookup } from '../../names/lookup.ts';
import { FILLERS, nicknamesOf } from '../../names/vocabulary.ts';
import type { Reading } from '../query/readings.ts';
import { COSTS } from '../scoring/costs.ts';
import { type Evidence, type Match, phraseCost } from '../scoring/ranking.ts';
import { byCharacter } from './characters.ts';
import { byCredit } from './credits.ts';
import { byNumber } from './series.ts';

export interface Guessing {
  known: KnownNames;
  graph: Graph;
  type: NodeType | undefined;
}

const LONGEST_WITH_INITIALS = 8;
/** A word that so many well-known names hold is meant as a word. */
const COMMON = 8;
const NAMES_PER_GUESS = 8;

/** The readings in which one word is initials. Two letters stand for too much, unless another word narrows them down. */
function withInitialsRead({ initials, names }: KnownNames, reading: Reading): Reading[] {
  const { words } = reading;
  return (words.length > LONGEST_WITH_INITIALS ? [] : words).flatMap((word, at) => {
    if ((word.length < 3 && words.length === 1) || FILLERS.has(word) || names.usesOf(word) >= COMMON) return [];
    const cost = word.length + Number(words.length > 1) > 3 ? COSTS.initials : COSTS.fewInitials;
    return initials
      .phrasesFor(word)
      .map((phrase) => ({ ...reading, words: words.toSpliced(at, 1, ...phrase.split(' ')), cost }));
  });
}

function withOtherGivenNames(reading: Reading): Reading[] {
  const [given = '', ...rest] = reading.words;
  if (rest.length === 0) return [];
  return nicknamesOf(given).map((other) => ({ ...reading, words: [other, ...rest], cost: COSTS.nickname }));
}

function byName({ names }: KnownNames, reading: Reading, type: NodeType | undefined, evidence: Evidence): Match[] {
  const lookup = { ...directLookup(reading.words, names, NAMES_PER_GUESS), unfinished: undefined };
  return names
    .find(lookup, { ...reading.hint, type })
    .map((name) => ({ name, cost: phraseCost(reading, name), evidence }));
}

/** The well-known titles that a reading leads to when it is more than a title's name. */
export function titlesMeant({ known, graph, type }: Guessing, reading: Reading): Match[] {
  if (type === 'person') return [];
  return [...byCredit(known, graph, reading), ...byNumber(known, graph, reading), ...byCharacter(known, reading)];
}

/** Joins the letters of "l.o.t.r.", and parts the number from "hp3", unless a well-known name has that word. */
function respaced({ names }: KnownNames, words: string[]): string[] {
  if (words.length > 2 && words.every(({ length }) => length === 1)) return [words.join('')];
  const last = words.at(-1) ?? '';
  const [, stem, digit] = /^([a-z]{2,})(\d)$/.exec(last) ?? [];
  return stem && digit && names.usesOf(last) === 0 ? words.toSpliced(-1, 1, stem, digit) : words;
}

/** What a query may mean when it is not a well-known name. All of this is worked out in memory. */
export function guessesAt(guessing: Guessing, asTyped: Reading): Match[] {
  const { known, graph, type } = guessing;
  const reading = { ...asTyped, words: respaced(known, asTyped.words) };
  const once = [asTyped, ...(reading.words === asTyped.words ? [] : [reading])].flatMap((one) =>
    withInitialsRead(known, one),
  );
  const isTwoInitials = reading.words.length === 2 && reading.words.every((word) => known.names.usesOf(word) === 0);
  const inFull = isTwoInitials ? once.flatMap((other) => [other, ...withInitialsRead(known, other)]) : once;
  const renamed = type === 'title' ? [] : withOtherGivenNames(reading);
  const withTheRest = type === 'person' || reading.words.length === 1 ? [] : inFull;
  return [
    ...titlesMeant(guessing, reading),
    ...inFull.flatMap((other) => byName(known, other, type, { by: 'initials' })),
    ...withTheRest.flatMap((other) => [...byCredit(known, graph, other), ...byNumber(known, graph, other)]),
    ...renamed.flatMap((other) => byName(known, other, 'person', { by: 'name', words: other.words })),
  ];
}
