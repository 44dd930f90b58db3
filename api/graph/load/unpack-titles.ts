import { allocate } from '../../../core/allocate.ts';
import { IdSet } from '../../../core/id-set.ts';
import type { GroupNumbers, TitleGroup } from '../graph.ts';
import { accumulate, groupNumbers, type PackedTitles, viewOf } from './packed.ts';

export const TITLE_BYTES = 24;

/** The titles' part of each of the graph's arrays. */
export interface Titles {
  count: number;
  ids: IdSet;
  sortedKeys: Uint32Array;
  /** By place among `sortedKeys`. */
  vertices: Uint32Array;
  keys: Uint32Array;
  offsets: Uint32Array;
  votes: Uint32Array;
  years: Float32Array;
  ratings: Float32Array;
  runtimes: Float32Array;
  groupOf: GroupNumbers;
  groups: TitleGroup[];
}

function readKeys(rows: PackedTitles[]): Uint32Array {
  const count = rows.reduce((sum, { records }) => sum + records.length / TITLE_BYTES, 0);
  const keys = allocate(Uint32Array, count);
  let seen = 0;
  for (const { records } of rows) {
    const view = viewOf(records);
    for (let at = 0; at < records.length; at += TITLE_BYTES) keys[seen++] = view.getUint32(at);
  }
  return keys;
}

const VOTE_BANDS = [1000, 100, 1, 0];
const [FIRST_YEAR, DECADES] = [1880, 16];

/**
 * Gives neighbouring vertices to titles that are alike in their votes, kind, genres and decade. The credits that pass a
 * filter then lie together in memory, which halves the time to browse people. Returns the vertices in key order.
 */
function arrange(rows: PackedTitles[], groupCount: number, ids: IdSet): Uint32Array {
  const shelves = allocate(Uint32Array, ids.size);
  const nextOnShelf = allocate(Uint32Array, VOTE_BANDS.length * groupCount * DECADES + 1);
  for (const { records, group } of rows) {
    const view = viewOf(records);
    for (let at = 0; at < records.length; at += TITLE_BYTES) {
      const votes = view.getUint32(at + 8);
      const band = VOTE_BANDS.findIndex((least) => votes >= least);
      const decade = Math.min(Math.max(Math.floor((view.getFloat32(at + 12) - FIRST_YEAR) / 10), 0), DECADES - 1);
      const shelf = (band * groupCount + group) * DECADES + decade;
      shelves[ids.rank(view.getUint32(at))] = shelf;
      (nextOnShelf[shelf + 1] as number)++;
    }
  }
  accumulate(nextOnShelf);
  for (let rank = 0; rank < shelves.length; rank++) shelves[rank] = (nextOnShelf[shelves[rank] as number] as number)++;
  return shelves;
}

function placeRecords(
  { ids, vertices, keys, offsets, votes, years, ratings, runtimes, groupOf }: Titles,
  { records, group }: PackedTitles,
): void {
  const view = viewOf(records);
  for (let at = 0; at < records.length; at += TITLE_BYTES) {
    const title = vertices[ids.rank(view.getUint32(at))] as number;
    keys[title] = view.getUint32(at);
    offsets[title + 1] = view.getUint32(at + 4);
    votes[title] = view.getUint32(at + 8);
    years[title] = view.getFloat32(at + 12);
    ratings[title] = view.getFloat32(at + 16);
    runtimes[title] = view.getFloat32(at + 20);
    groupOf[title] = group;
  }
}

export function unpackTitles(rows: PackedTitles[], groups: TitleGroup[]): Titles {
  const sortedKeys = readKeys(rows);
  const count = sortedKeys.length;
  const ids = IdSet.of(sortedKeys);
  ids.copyTo(sortedKeys);
  const titles: Titles = {
    count,
    ids,
    sortedKeys,
    vertices: arrange(rows, groups.length, ids),
    keys: allocate(Uint32Array, count),
    offsets: allocate(Uint32Array, count + 1),
    votes: allocate(Uint32Array, count),
    years: allocate(Float32Array, count),
    ratings: allocate(Float32Array, count),
    runtimes: allocate(Float32Array, count),
    groupOf: groupNumbers(groups.length, count),
    groups,
  };
  for (const row of rows) placeRecords(titles, row);
  accumulate(titles.offsets);
  return titles;
}
