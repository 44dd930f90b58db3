import { setImmediate as nextTurn } from 'node:timers/promises';
import { Latest } from '../../core/latest.ts';
import type { Marts } from '../../db/marts.ts';
import type { PublishedBuild } from '../../db/published-build.ts';
import { NAME_COLUMNS, type Name, type NameRow, toName } from '../../db/search-names.ts';
import { withDigits } from '../../matching/spoken-numbers.ts';
import { type NodeTexts, readerOf } from '../nodes/read-rows.ts';
import { Initials } from './initials.ts';
import { NameIndex } from './name-index.ts';
import { loadWordFilter, type WordFilter } from './word-filter.ts';

/** A title, under the name of one of its characters. */
export interface Character extends Name {
  playedBy: number;
  billing: number;
}

/** The best-known names of one build, which most searches are after. */
export interface KnownNames {
  names: NameIndex<Name>;
  characters: NameIndex<Character>;
  initials: Initials;
  /** Their titles and people. */
  nodes: NodeTexts;
  /** The words of all names, however obscure. */
  allWords: WordFilter;
  /** Every name with more fame than this is among them. */
  leastFame: number;
}

type CharacterRow = [titleRank: number, playedBy: number, billing: number, name: string, key: string];

async function readRows<Row>(marts: Marts, mart: string, columns: string): Promise<Row[]> {
  const [found] = await marts.query<{ rows: Row[] | null }>(
    `select json_agg(json_build_array(${columns}) order by rank) as rows from ${marts.table(mart)}`,
  );
  return found?.rows ?? [];
}

/** Local titles are cut at the same count as the other names, so with that many they may end at a higher fame. */
function leastFameOf(names: Name[]): number {
  const local = names.filter(({ variant }) => variant === 'local');
  return (2 * local.length >= names.length ? local : names).at(-1)?.fame ?? 0;
}

/** One Hundred and One Dalmatians is also found by "101". */
function alsoInDigits(name: Name): Name[] {
  const key = withDigits(name.key);
  return key === name.key ? [name] : [name, { ...name, key }];
}

const NODES_PER_TRIP = 1000;
/** Twice what the nodes take as JSON without facts. Long facts leave room for the best known only. */
const ROOM_FOR_NODES = 8_000_000;

async function nodesNamed(marts: Marts, names: Name[]): Promise<NodeTexts> {
  const waiting = names.filter(({ variant }) => variant === 'primary').map(({ type, id }) => ({ type, key: id }));
  const held = { title: new Map<number, string | undefined>(), person: new Map<number, string | undefined>() };
  for (let room = ROOM_FOR_NODES; room > 0 && waiting.length > 0; ) {
    const keys = waiting.splice(0, NODES_PER_TRIP);
    const { node } = await readerOf(marts).read(keys, []);
    for (const key of keys) {
      const json = node(key);
      held[key.type].set(key.key, json);
      room -= Buffer.byteLength(json ?? '');
    }
  }
  return ({ type, key }) => held[type].get(key);
}

type Indexes = Omit<KnownNames, 'nodes'> & { list: Name[] };

async function loadIndexes(marts: Marts): Promise<Indexes> {
  const rows = await readRows<[...NameRow, string | null]>(marts, 'search_well_known', `${NAME_COLUMNS}, subtitle_key`);
  const list = rows.map((row) => toName(row as unknown as NameRow));
  // Each index takes some tens of milliseconds, and requests are answered in between.
  const names = new NameIndex(list.flatMap(alsoInDigits));
  await nextTurn();
  const initials = new Initials(list.map((name, at) => ({ name, subtitle: rows[at]?.[7] ?? null })));
  const played = await readRows<CharacterRow>(marts, 'search_characters', 'title_rank, person_id, billing, name, key');
  const characters = new NameIndex(
    played.map(([titleRank, playedBy, billing, name, key]): Character => {
      const { type, id, kind, year, fame, variant } = list[titleRank - 1] as Name;
      return { type, id, kind, year, fame, variant, name, key, playedBy, billing };
    }),
  );
  const allWords = await loadWordFilter(marts);
  return { list, names, characters, initials, allWords, leastFame: leastFameOf(list) };
}

/** A table is named by what it was made from, so a build that changes only facts keeps the indexes of the one before. */
const latestIndexes = new Latest<Indexes>();

async function load(marts: Marts): Promise<KnownNames> {
  const tables = ['search_well_known', 'search_characters', 'search_words'].map(marts.table);
  const { list, ...indexes } = await latestIndexes.for(tables, () => loadIndexes(marts));
  return { ...indexes, nodes: await nodesNamed(marts, list) };
}

const loaded = new WeakMap<PublishedBuild, Promise<KnownNames>>();

/** Loads them once for each build. A server calls this as it takes up a build, so that no search has to wait. */
export function knownNamesOf(marts: Marts): Promise<KnownNames> {
  let known = loaded.get(marts.build);
  if (!known) {
    known = load(marts);
    loaded.set(marts.build, known);
    known.catch(() => loaded.delete(marts.build));
  }
  return known;
}
