import type { NodeType } from '../../db/ids.ts';
import type { Marts } from '../catalogue/marts.ts';
import { correctionsOf } from './corrections.ts';
import { COSTS } from './costs.ts';
import { findNames } from './find-names.ts';
import { foldQuery } from './fold-query.ts';
import { directLookup, forgivingLookup } from './lookups.ts';
import type { Name } from './name.ts';
import { firstPage, type Match, matchName } from './rank-names.ts';
import { readingsOf } from './readings.ts';
import type { SearchQuery } from './schemas.ts';
import { WELL_KNOWN } from './tiers.ts';

/** Names are found by fame but ranked by their text too, so a few more are read than are shown. */
const SPARE = 5;

/** The words worth correcting. Where the query fits a name as it is, its other words find any better one. */
function suspectsAmong(words: string[], uses: Map<string, number>, fits: boolean): string[] {
  if (words.length === 1) return words;
  if (fits) return [];
  const unknown = words.filter((word) => !uses.has(word));
  return unknown.length > 0 ? unknown : words.toSorted((a, b) => (uses.get(a) ?? 0) - (uses.get(b) ?? 0));
}

/** Finds candidates on the indexes and ranks them. It looks for mistakes only when no well-known name fits. */
export async function bestMatches(marts: Marts, { q, type, limit }: SearchQuery): Promise<Name[]> {
  const { words, uses } = await foldQuery(marts, q);
  if (words.length === 0) return [];
  const types: NodeType[] = type ? [type] : ['title', 'person'];
  const readings = readingsOf(words);
  const matches = new Map<number, Match>();
  const consider = (names: Name[]): Match[] => {
    for (const name of names) if (!matches.has(name.rank)) matches.set(name.rank, matchName(name, q, readings));
    return firstPage([...matches.values()], limit);
  };

  let page: Match[] = [];
  for (const reading of readings) {
    page = consider(await findNames(marts, directLookup(reading.words, uses, limit + SPARE), types, reading.hint));
  }
  const [best] = page;
  if (words.join('').length <= 3 && best) return page;
  if (best && best.rank <= WELL_KNOWN && best.cost < COSTS.firstTypo + COSTS.folded) return page;

  const name = readings.at(-1)?.words ?? words;
  const fits = page.some(({ cost }) => cost < COSTS.partial + COSTS.shortened);
  const corrections = await correctionsOf(marts, name, suspectsAmong(name, uses, fits));
  return consider(await findNames(marts, forgivingLookup(name, corrections, limit + SPARE), types));
}
