import type { NodeType } from '../../core/ids.ts';
import { firstOfEachNode, type Name } from '../../db/search-names.ts';
import type { KnownNames } from '../names/known-names.ts';
import { directLookup } from '../names/lookup.ts';
import { type Found, findStored, findWithNodes } from '../names/stored-names.ts';
import type { NodeSource } from '../nodes/read-rows.ts';
import type { Reading } from './query/readings.ts';

export interface Search {
  marts: NodeSource;
  known: KnownNames;
  readings: Reading[];
  type: NodeType | undefined;
  limit: number;
}

const ROOM_FOR_LOCAL_TITLES = 150;

const countNodes = (names: Name[]): number => firstOfEachNode(names, (name) => name).length;

/** Looks in memory, and then in one trip to the database. If the page is full by then, only exact names can join it. */
async function findReading({ marts, known, type, limit }: Search, { words, hint }: Reading): Promise<Found> {
  if (type && hint?.type && type !== hint.type) return { names: [], nodes: [] };
  const filter = { type, ...hint };
  const lookup = directLookup(words, known.names, limit);
  const wellKnown = known.names.find(lookup, filter);
  const rest = countNodes(wellKnown) >= limit ? { ...lookup, prefix: undefined, words: [] } : lookup;
  const stored = await findWithNodes(marts, rest, filter, known.leastFame);
  const names = [...wellKnown, ...stored.names];
  // One title's local titles may begin alike, and leave no room for anything else.
  if (names.filter(({ variant }) => variant === 'local').length > limit && countNodes(names) < limit) {
    names.push(...(await findStored(marts, { ...rest, limit: limit + ROOM_FOR_LOCAL_TITLES }, filter)));
  }
  return { names, nodes: stored.nodes };
}

/** The names that some reading of the query finds as it is, and the nodes of the obscure ones. */
export async function findDirectly(search: Search): Promise<Found> {
  const found: Found[] = [];
  for (const reading of search.readings) found.push(await findReading(search, reading));
  return { names: found.flatMap(({ names }) => names), nodes: found.flatMap(({ nodes }) => nodes) };
}
