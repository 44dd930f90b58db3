import { findNewline, readId, TAB } from '../rows/bytes.ts';
import type { Ids } from '../scope.ts';
import type { Tally } from '../tally.ts';

/** Passes over a run of lines that are out of scope, counts them, and gives the start of the next line. */
export type LineSkipper = (block: Buffer, view: DataView, from: number) => number;

/**
 * The scan's inner loop. Nine lines in ten begin with an id that is out of scope, and are dropped here without being
 * split. It stops at anything else, which `outOfScopeTest` then judges in full.
 */
export function lineSkipper(prefix: number, { inScope, listed }: Ids, tally: Tally): LineSkipper {
  return (block, view, from) => {
    const { length } = block;
    let start = from;
    while (start + 11 < length) {
      const tab = block[start + 9] === TAB ? start + 9 : start + 10;
      const id = block[tab] === TAB ? readId(block, start, tab, prefix) : -1;
      if (id < 0 || inScope.has(id)) break;

      // A title's lines usually come together, and comparing the bytes of an id is quicker than reading it.
      const tail = tab - 3 - start;
      const first = view.getInt32(start);
      const second = view.getInt32(start + 4);
      const last = view.getInt32(start + tail);
      let lines = 0;
      do {
        start = findNewline(view, start + 9, length) + 1;
        lines++;
      } while (
        start + 11 < length &&
        view.getInt32(start + tail) === last &&
        view.getInt32(start + 4) === second &&
        view.getInt32(start) === first
      );
      tally.outOfScope += lines;
      if (listed && !listed.has(id)) tally.unlisted += lines;
    }
    return start;
  };
}
