import type { NodeType } from '../../core/ids.ts';
import type { Marts } from '../../db/marts.ts';
import { firstOfEachNode, type Name } from '../../db/search-names.ts';
import type { Graph } from '../graph/graph.ts';
import { type KnownNames, knownNamesOf } from '../names/known-names.ts';
import { type Corrections, directLookup, forgivingLookup, MOST_WORDS } from '../names/lookup.ts';
import { findStored, storedCorrections } from '../names/stored-names.ts';
import { typosBetween, typosInWord } from '../names/typos.ts';
import { byStoredCredit } from './intent/credits.ts';
import { guessesAt, titlesMeant } from './intent/guesses.ts';
import { type Reading, readQuery } from './query/readings.ts';
import type { SearchQuery } from './schemas.ts';
import { COSTS } from './scoring/costs.ts';
import { type Match, Ranking } from './scoring/ranking.ts';

/** Without the graph, a query is read only as a name. */
export interface Searched extends Marts {
  graph?: Graph;
}

interface Search {
  marts: Marts;
  known: KnownNames;
  type: NodeType | undefined;
  limit: number;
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
const ROOM_FOR_LOCAL_TITLES = 150;

const countNodes = (names: Name[]): number => firstOfEachNode(names, (name) => name).length;

/** Looks in memory, and then in one trip to the database. If the page is full by then, only exact names can join it. */
async function findDirectly({ marts, known, type, limit }: Search, { words, hint }: Reading): Promise<Name[]> {
  if (type && hint?.type && type !== hint.type) return [];
  const filter = { type, ...hint };
  const lookup = directLookup(words, known.names, limit);
  const wellKnown = known.names.find(lookup, filter);
  const rest = countNodes(wellKnown) >= limit ? { ...lookup, prefix: undefined, words: [] } : lookup;
  const names = [...wellKnown, ...(await findStored(marts, rest, filter))];
  // One title's local titles may begin alike, and leave no room for anything else.
  if (countNodes(names) >= limit || names.filter(({ variant }) => variant === 'local').length <= limit) return names;
  return [...names, ...(await findStored(marts, { ...rest, limit: limit + ROOM_FOR_LOCAL_TITLES }, filter))];
}

/** The words worth correcting: those that no well-known name holds or, failing that, the rarest. */
function suspectsAmong(words: string[], { names }: KnownNames): string[] {
  const rarestFirst = [...new Set(words.slice(0, MOST_WORDS))]
    .filter(({ length }) => length <= LONGEST_SUSPECT)
    .sort((a, b) => names.usesOf(a) - names.usesOf(b));
  const unknown = rarestFirst.filter((word) => names.usesOf(word) === 0);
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

/** Finds candidates and ranks them. Each stage is more forgiving than the last, and runs only if that fell short. */
export async function bestMatches(marts: Searched, { q, type, limit }: SearchQuery): Promise<Match[]> {
  const known = await knownNamesOf(marts);
  const readings = await readQuery(marts, q);
  const [asTyped] = readings;
  if (!asTyped) return [];
  const guessing = marts.graph && { known, graph: marts.graph, type };
  const isWellKnown = ({ name }: Match): boolean => name.fame >= known.leastFame;

  // The query as it is: a name or, unless it is a well-known one, a credit, a character, initials or a number.
  const direct: Name[] = [];
  for (const reading of readings) direct.push(...(await findDirectly({ marts, known, type, limit }, reading)));
  const ranking = new Ranking(q, readings, direct);
  const { matches } = ranking;
  if (matches.some((match) => match.exact && isWellKnown(match))) return ranking.firstPage(limit);
  const fitting = matches.filter(({ cost, exact }) => exact || cost < MISFIT);
  if (guessing) ranking.addGuesses(readings.flatMap((reading) => guessesAt(guessing, reading)));
  const fits = fitting.length > 0;
  const isHardToBeat = (match: Match): boolean => match.cost < DOUBTFUL && isWellKnown(match);
  if (matches.some(isHardToBeat) || (fits && isUnfinished(asTyped.words, fitting))) return ranking.firstPage(limit);

  // A well-known name, misspelled. Where a name fits the query as it is, the other words find any better one.
  const barest = readings.reduce((a, b) => (b.words.length < a.words.length ? b : a));
  const suspects = fits && barest.words.length > 1 ? [] : suspectsAmong(barest.words, known);
  const correct = (word: string): string[] =>
    known.names.correctionsOf(word).filter((meant) => !fits || isSlip(word, meant));
  const corrections: Corrections = new Map(suspects.map((word) => [word, correct(word)]));
  ranking.addNames(known.names.find(forgivingLookup(barest.words, corrections), { type }));
  if (fits || matches.some(isHardToBeat)) return ranking.firstPage(limit);
  if (guessing) {
    const corrected = correctedReadings(barest, known, corrections);
    ranking.addGuesses(corrected.flatMap((reading) => titlesMeant(guessing, reading)));
  }

  // An obscure name, misspelled.
  const stored = await storedCorrections(marts, suspects);
  ranking.addNames(await findStored(marts, forgivingLookup(barest.words, stored), { type }));

  // A credit whose title or person is obscure.
  if (guessing && type !== 'person' && !matches.some(({ cost }) => cost < UNEXPLAINED)) {
    ranking.addGuesses(await byStoredCredit(marts, known, guessing.graph, barest));
  }
  return ranking.firstPage(limit);
}
