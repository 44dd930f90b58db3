import { allocate } from '../../../db/allocate.ts';
import { IdSet } from '../../../db/id-set.ts';
import type { GroupNumbers, TitleGroup } from '../graph.ts';
import { accumulate, groupNumbers, type PackedTitles, viewOf } from './packed.ts';

export const TITLE_BYTES = 20;

/** The titles' part of each of the graph's arrays. */
export interface Titles {
  count: number;
  ids: IdSet;
  keys: Uint32Array;
  offsets: Uint32Array;
  votes: Uint32Array;
  years: Float32Array;
  ratings: Float32Array;
  groupOf: GroupNumbers;
  groups: TitleGroup[];
}

export function unpackTitles(rows: PackedTitles[], groups: TitleGroup[]): Titles {
  const count = rows.reduce((sum, { records }) => sum + records.length / TITLE_BYTES, 0);
  const forEachRecord = (visit: (view: DataView, at: number, group: number) => void): void =>
    rows.forEach(({ records, group }) => {
      const view = viewOf(records);
      for (let at = 0; at < records.length; at += TITLE_BYTES) visit(view, at, group);
    });

  const keys = allocate(Uint32Array, count);
  let seen = 0;
  forEachRecord((view, at) => {
    keys[seen++] = view.getUint32(at);
  });
  const ids = IdSet.of(keys);
  ids.copyTo(keys);

  const offsets = allocate(Uint32Array, count + 1);
  const votes = allocate(Uint32Array, count);
  const years = allocate(Float32Array, count);
  const ratings = allocate(Float32Array, count);
  const groupOf = groupNumbers(groups.length, count);
  forEachRecord((view, at, group) => {
    const title = ids.rank(view.getUint32(at));
    offsets[title + 1] = view.getUint32(at + 4);
    votes[title] = view.getUint32(at + 8);
    years[title] = view.getFloat32(at + 12);
    ratings[title] = view.getFloat32(at + 16);
    groupOf[title] = group;
  });
  accumulate(offsets);
  return { count, ids, keys, offsets, votes, years, ratings, groupOf, groups };
}
