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

type Fields = Omit<Titles, 'ids' | 'sortedKeys' | 'vertices'>;

function placeRecords(
  { keys, offsets, votes, years, ratings, runtimes, groupOf }: Fields,
  { records, group }: PackedTitles,
  first: number,
): number {
  const view = viewOf(records);
  let title = first;
  for (let at = 0; at < records.length; at += TITLE_BYTES, title++) {
    keys[title] = view.getUint32(at);
    offsets[title + 1] = view.getUint32(at + 4);
    votes[title] = view.getUint32(at + 8);
    years[title] = view.getFloat32(at + 12);
    ratings[title] = view.getFloat32(at + 16);
    runtimes[title] = view.getFloat32(at + 20);
    groupOf[title] = group;
  }
  return title;
}

function orderByKey(keys: Uint32Array): Omit<Titles, keyof Fields> {
  const ids = IdSet.of(keys);
  const [sortedKeys, vertices] = [allocate(Uint32Array, keys.length), allocate(Uint32Array, keys.length)];
  ids.copyTo(sortedKeys);
  for (let title = 0; title < keys.length; title++) vertices[ids.rank(keys[title] as number)] = title;
  return { ids, sortedKeys, vertices };
}

/** The titles take their vertices in the order of their records, which come group by group. */
export function unpackTitles(rows: PackedTitles[], groups: TitleGroup[]): Titles {
  const count = rows.reduce((sum, { records }) => sum + records.length / TITLE_BYTES, 0);
  const fields: Fields = {
    count,
    keys: allocate(Uint32Array, count),
    offsets: allocate(Uint32Array, count + 1),
    votes: allocate(Uint32Array, count),
    years: allocate(Float32Array, count),
    ratings: allocate(Float32Array, count),
    runtimes: allocate(Float32Array, count),
    groupOf: groupNumbers(groups.length, count),
    groups,
  };
  rows.reduce((first, row) => placeRecords(fields, row, first), 0);
  accumulate(fields.offsets);
  return { ...fields, ...orderByKey(fields.keys) };
}
