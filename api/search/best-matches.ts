import type { NodeType } from '../../db/ids.ts';
import type { Marts } from '../catalogue/marts.ts';
import { correctionsOf } from './corrections.ts';
import { COSTS } from './costs.ts';
import { findNames } from './find-names.ts';
import { foldQuery } from './fold-query.ts';
import { directLookup, forgivingLookup } from './lookups.ts';
import type { Name } from './name.ts';
import { firstPage } from './ranking.ts';
import { readingsOf } from './readings.ts';
import type { SearchQuery } from './schemas.ts';
import { WELL_KNOWN } from './tiers.ts';

/** Any name is a typo away from a query of this many letters. */
const TOO_SHORT_TO_CORRECT = 3;
/** What a match with a typo costs, or nearly. */
const DOUBTFUL = COSTS.firstTypo + COSTS.folded;
/** A match that costs less holds all the query's words, as they were typed. */
const MISFIT = COSTS.partial + COSTS.shortened + COSTS.folded;

/** The words worth correcting. Where a name fits the query as it is, the other words find any better one. */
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
  const found: Name[] = [];
  for (const reading of readings) {
    found.push(...(await findNames(marts, directLookup(reading, uses, limit), types, reading.hint)));
  }
  const page = firstPage(found, q, readings, limit);

  const fits = page.some(({ cost, exact }) => exact || cost < MISFIT);
  const isSettled =
    (fits && words.join('').length <= TOO_SHORT_TO_CORRECT) ||
    page.some(({ name, cost, exact }) => name.rank <= WELL_KNOWN && (exact || cost < DOUBTFUL));
  if (isSettled) return page.map(({ name }) => name);

  const name = readings.at(-1)?.words ?? words;
  const corrections = await correctionsOf(marts, name, suspectsAmong(name, uses, fits), fits ? 'well-known' : 'all');
  const more = await findNames(marts, forgivingLookup(name, corrections), types);
  return firstPage([...page.map(({ name }) => name), ...more], q, readings, limit).map(({ name }) => name);
}
