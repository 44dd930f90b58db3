import { allocate } from '../../../core/allocate.ts';
import { IdSet } from '../../../core/id-set.ts';
import type { GroupNumbers, TitleGroup } from '../graph.ts';
import { accumulate, groupNumbers, type PackedTitles, viewOf } from './packed.ts';

export const TITLE_BYTES = 24;

/** The titles' part of each of the graph's arrays. */
export interface Titles {
  count: number;
  ids: IdSet;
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

function placeRecords(
  { ids, offsets, votes, years, ratings, runtimes, groupOf }: Titles,
  { records, group }: PackedTitles,
): void {
  const view = viewOf(records);
  for (let at = 0; at < records.length; at += TITLE_BYTES) {
    const title = ids.rank(view.getUint32(at));
    offsets[title + 1] = view.getUint32(at + 4);
    votes[title] = view.getUint32(at + 8);
    years[title] = view.getFloat32(at + 12);
    ratings[title] = view.getFloat32(at + 16);
    runtimes[title] = view.getFloat32(at + 20);
    groupOf[title] = group;
  }
}

export function unpackTitles(rows: PackedTitles[], groups: TitleGroup[]): Titles {
  const keys = readKeys(rows);
  const count = keys.length;
  const titles: Titles = {
    count,
    ids: IdSet.of(keys),
    keys,
    offsets: allocate(Uint32Array, count + 1),
    votes: allocate(Uint32Array, count),
    years: allocate(Float32Array, count),
    ratings: allocate(Float32Array, count),
    runtimes: allocate(Float32Array, count),
    groupOf: groupNumbers(groups.length, count),
    groups,
  };
  titles.ids.copyTo(keys);
  for (const row of rows) placeRecords(titles, row);
  accumulate(titles.offsets);
  return titles;
}
