import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Graph } from '../graph/graph.ts';
import { type KnownNames, knownNamesOf } from '../names/known-names.ts';
import { type Corrections, forgivingLookup, MOST_WORDS } from '../names/lookup.ts';
import { findStored, storedCorrections } from '../names/stored-names.ts';
import { typosBetween, typosInWord } from '../names/typos.ts';
import type { NodeSource, NodeTexts } from '../nodes/read-rows.ts';
import { findDirectly, type Search } from './find-directly.ts';
import { byStoredCredit } from './intent/credits.ts';
import { guessesAt, titlesMeant } from './intent/guesses.ts';
import { type Reading, readQuery } from './query/readings.ts';
import type { SearchQuery } from './schemas.ts';
import { COSTS } from './scoring/costs.ts';
import { type Match, Ranking } from './scoring/ranking.ts';

/** Without the graph, a query is read only as a name. */
export interface Searched extends NodeSource {
  graph?: Graph;
}

/** A page of matches. With it come the nodes that were read on the way. */
export interface Page {
  matches: Match[];
  nodes: NodeTexts[];
}

/** A match that costs less beats one with a typo, or nearly. */
const DOUBTFUL = COSTS.firstTypo + COSTS.joined + COSTS.folded;
/** A match that costs less holds all the query's words, as they were typed. */
const MISFIT = COSTS.partial + COSTS.shortened + COSTS.folded;
/** A match that costs less accounts for every word of the query. */
const UNEXPLAINED = COSTS.wrongHint;

const TOO_SHORT_TO_CORRECT = 3;
const MOST_SUSPECTS = 2;
const LONGEST_SUSPECT = 24;

/** The words worth correcting: those that are not known or, failing that, the rarest. */
function suspectsAmong(words: string[], { names }: KnownNames, isKnown: (word: string) => boolean): string[] {
  const rarestFirst = [...new Set(words.slice(0, MOST_WORDS))]
    .filter(({ length }) => length <= LONGEST_SUSPECT)
    .sort((a, b) => names.usesOf(a) - names.usesOf(b));
  const unknown = rarestFirst.filter((word) => !isKnown(word));
  return unknown.length > 0 ? unknown.slice(0, 2 * MOST_SUSPECTS) : rarestFirst.slice(0, MOST_SUSPECTS);
}

/** A word that fits some name as it is may still be a slip for a better-known one, but only a slight one. */
const isSlip = (typed: string, meant: string): boolean =>
  typosBetween(typed, meant, typed.length < 8 ? 1 : 2) < Infinity;

/** The reading with its one unknown word corrected, towards a name and towards a character. */
function correctedReadings(reading: Reading, { names, characters }: KnownNames, towardsNames: Corrections): Reading[] {
  const [typo, another] = reading.words.filter((word) => names.usesOf(word) + characters.usesOf(word) === 0);
  if (!typo || another || !towardsNames.has(typo)) return [];
  const likeliest = (words: string[] = []): string | undefined => words.find((word) => typosInWord(typo, word) <= 2);
  return [towardsNames.get(typo), characters.correctionsOf(typo)]
    .map(likeliest)
    .flatMap((meant) =>
      meant
        ? [{ ...reading, words: reading.words.with(reading.words.indexOf(typo), meant), cost: COSTS.firstTypo }]
        : [],
    );
}

/** Whether the last word is still being typed. A word alone begins so many names that it may as well be a typo. */
function isUnfinished(words: string[], fitting: Match[]): boolean {
  const last = words.at(-1) ?? '';
  if (last.length <= TOO_SHORT_TO_CORRECT) return true;
  return words.length > 1 && !fitting.some(({ name, exact }) => exact || name.key.split(' ').includes(last));
}

/** What the later stages need most often. */
interface Prepared {
  guesses: Match[];
  corrections: Corrections;
}

/** Works in memory while the database answers the first statement. That takes a tenth off the usual search. */
async function prepareMeanwhile({ known, readings, type }: Search, graph?: Graph): Promise<Prepared> {
  // The driver sends the statement before the next turn.
  await nextTurn();
  const { names, allWords } = known;
  const isTypo = (word: string): boolean =>
    word.length <= LONGEST_SUSPECT && !allWords.mayHold(word) && names.usesOf(word, true) === 0;
  const typo = readings[0]?.words.find(isTypo);
  return {
    guesses: graph ? readings.flatMap((reading) => guessesAt({ known, graph, type }, reading)) : [],
    corrections: new Map(typo ? [[typo, names.correctionsOf(typo)]] : []),
  };
}

/** Adds to the names that the query finds as it is. Each stage is more forgiving, and runs only if the last fell short. */
async function lookFurther(search: Search, ranking: Ranking, prepared: Prepared, graph?: Graph): Promise<void> {
  const { marts, known, readings, type } = search;
  const { matches } = ranking;
  const isWellKnown = ({ name }: Match): boolean => name.fame >= known.leastFame;
  const isHardToBeat = (match: Match): boolean => match.cost < DOUBTFUL && isWellKnown(match);
  if (matches.some((match) => match.exact && isWellKnown(match))) return;
  const fitting = matches.filter(({ cost, exact }) => exact || cost < MISFIT);
  const fits = fitting.length > 0;

  // A credit, a character, initials or a number.
  ranking.addGuesses(prepared.guesses);
  if (matches.some(isHardToBeat) || (fits && isUnfinished(readings[0]?.words ?? [], fitting))) return;

  // A well-known name, misspelled. Where a name fits the query as it is, the other words find any better one.
  const barest = readings.reduce((a, b) => (b.words.length < a.words.length ? b : a));
  const isFamiliar = (word: string): boolean => known.names.usesOf(word) > 0;
  const suspects = fits && barest.words.length > 1 ? [] : suspectsAmong(barest.words, known, isFamiliar);
  const correct = (word: string): string[] =>
    (prepared.corrections.get(word) ?? known.names.correctionsOf(word)).filter((meant) => !fits || isSlip(word, meant));
  const corrections: Corrections = new Map(suspects.map((word) => [word, correct(word)]));
  ranking.addNames(known.names.find(forgivingLookup(barest.words, corrections), { type }));
  if (fits || matches.some(isHardToBeat)) return;
  if (graph) {
    const corrected = correctedReadings(barest, known, corrections);
    ranking.addGuesses(corrected.flatMap((reading) => titlesMeant({ known, graph, type }, reading)));
  }

  // An obscure name, misspelled.
  const typos = suspectsAmong(barest.words, known, (word) => known.allWords.mayHold(word));
  const stored = await storedCorrections(marts, known.allWords, typos);
  ranking.addNames(await findStored(marts, forgivingLookup(barest.words, stored), { type }));

  // A credit whose title or person is obscure.
  if (graph && type !== 'person' && !matches.some(({ cost }) => cost < UNEXPLAINED)) {
    ranking.addGuesses(await byStoredCredit(marts, known, graph, barest));
  }
}

/** Finds candidates and ranks them. */
export async function bestMatches(marts: Searched, { q, type, limit }: SearchQuery): Promise<Page> {
  const known = await knownNamesOf(marts);
  const readings = await readQuery(marts, q);
  if (readings.length === 0) return { matches: [], nodes: [] };
  const search = { marts, known, readings, type, limit };
  const [{ names, nodes }, prepared] = await Promise.all([findDirectly(search), prepareMeanwhile(search, marts.graph)]);
  const ranking = new Ranking(q, readings, names);
  await lookFurther(search, ranking, prepared, marts.graph);
  return { matches: ranking.firstPage(limit), nodes };
}
