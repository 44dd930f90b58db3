import type { NodeType } from '../../core/ids.ts';
import type { Marts } from '../../db/marts.ts';
import { firstOfEachNode, type Name } from '../../db/search-names.ts';
import { type Correction, farCorrections, nearCorrections } from './corrections.ts';
import { COSTS } from './costs.ts';
import { deeperLookup, directLookup } from './direct-lookup.ts';
import { findNames } from './find-names.ts';
import { foldQuery } from './fold-query.ts';
import { forgivingLookup } from './forgiving-lookup.ts';
import type { Lookup } from './lookup.ts';
import { firstPage, type Match } from './ranking.ts';
import { type Reading, readingsOf } from './readings.ts';
import type { SearchQuery } from './schemas.ts';
import { WELL_KNOWN } from './tiers.ts';

const TOO_SHORT_TO_CORRECT = 3;
/** A match that costs less beats one with a typo, or nearly. */
const DOUBTFUL = COSTS.firstTypo + COSTS.joined + COSTS.folded;
/** A match that costs less holds all the query's words, as they were typed. */
const MISFIT = COSTS.partial + COSTS.shortened + COSTS.folded;
const MOST_SUSPECTS = 2;
const LONGEST_SUSPECT = 24;
const ROOM_FOR_OTHER_NAMES = 150;

interface Search {
  marts: Marts;
  type: NodeType | undefined;
  uses: Map<string, number>;
  limit: number;
}

async function findDirectly({ marts, type, uses, limit }: Search, reading: Reading): Promise<Name[]> {
  const find = (lookup: Lookup): Promise<Name[]> => findNames(marts, lookup, type, reading.hint);
  const lookup = directLookup(reading.words, uses, limit);
  const names = await find(lookup);
  const deeper = names.length === 0 && deeperLookup(lookup, uses);
  if (deeper) return find(deeper);
  // A famous title has dozens of local titles, which may begin alike and leave no room for anything else.
  const nodes = firstOfEachNode(names, (name) => name).length;
  return names.length > limit && nodes < limit
    ? find(directLookup(reading.words, uses, limit + ROOM_FOR_OTHER_NAMES))
    : names;
}

/** The words worth correcting. Where a name fits the query as it is, the other words find any better one. */
function suspectsAmong(words: string[], uses: Map<string, number>, fits: boolean): string[] {
  if (fits && words.length > 1) return [];
  const rarestFirst = [...new Set(words)]
    .filter(({ length }) => length <= LONGEST_SUSPECT)
    .sort((a, b) => (uses.get(a) ?? 0) - (uses.get(b) ?? 0));
  const unknown = rarestFirst.filter((word) => !uses.has(word));
  return (unknown.length > 0 ? unknown : rarestFirst).slice(0, MOST_SUSPECTS);
}

const isHardToBeat = ({ name, cost, exact }: Match): boolean => name.rank <= WELL_KNOWN && (exact || cost < DOUBTFUL);

/** Whether the last word is still being typed. A word alone begins so many names that it may as well be a typo. */
function isUnfinished(words: string[], fitting: Match[]): boolean {
  const last = words.at(-1) ?? '';
  if (last.length <= TOO_SHORT_TO_CORRECT) return true;
  return words.length > 1 && !fitting.some(({ name, exact }) => exact || name.key.split(' ').includes(last));
}

const namesOf = (page: Match[]): Name[] => page.map(({ name }) => name);

/** Finds candidates on the indexes and ranks them. It looks for mistakes only when no well-known name fits. */
export async function bestMatches(marts: Marts, { q, type, limit }: SearchQuery): Promise<Name[]> {
  const { words, uses } = await foldQuery(marts, q);
  if (words.length === 0) return [];
  const search: Search = { marts, type, uses, limit };
  const readings = readingsOf(words);

  const direct: Name[] = [];
  for (const reading of readings) direct.push(...(await findDirectly(search, reading)));
  const page = firstPage(direct, q, readings, limit);

  const fitting = page.filter(({ cost, exact }) => exact || cost < MISFIT);
  const fits = fitting.length > 0;
  if (fitting.some(isHardToBeat) || (fits && isUnfinished(words, fitting))) return namesOf(page);

  const typed = readings.at(-1)?.words ?? words;
  const suspects = suspectsAmong(typed, uses, fits);
  const pageWith = async (corrections: Correction[], before: Match[]): Promise<Match[]> => {
    const names = await findNames(marts, forgivingLookup(typed, corrections), type);
    return firstPage([...namesOf(before), ...names], q, readings, limit);
  };
  // Where an obscure name fits, only a well-known one could be worth a typo.
  const corrected = await pageWith(await nearCorrections(marts, typed, suspects, fits ? 'well-known' : 'all'), page);
  if (corrected.some(({ cost }) => cost < COSTS.addedWord)) return namesOf(corrected);

  const far = await farCorrections(marts, typed, suspects);
  return namesOf(far.length > 0 ? await pageWith(far, corrected) : corrected);
}
