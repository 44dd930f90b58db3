import { IdSet } from '../../../../core/id-set.ts';
import type { Column, Contract } from '../../../sources/contract.ts';
import type { Layout } from '../header.ts';
import { readDigits } from '../rows/bytes.ts';
import type { KeyCheck } from '../rows/row-sink.ts';
import { idReader, type Scope } from '../scope.ts';

/**
 * Remembers pairs of a title and an ordering. Orderings are small, so each title in scope gets a word of bits for its
 * first 32, and the rare later ones go in a map. That is 4 bytes a title, in whatever order the rows come.
 */
function pairSet(titles: IdSet): (title: number, ordering: number) => boolean {
  const early = new Int32Array(titles.size);
  const late = new Map<number, Set<number>>();
  return (title, ordering) => {
    if (ordering >= 0 && ordering < 32) {
      const rank = titles.rank(title);
      const seen = early[rank] as number;
      early[rank] = seen | (1 << ordering);
      return (seen & (1 << ordering)) === 0;
    }
    const seen = late.get(ordering) ?? new Set();
    late.set(ordering, seen);
    return seen.size < seen.add(title).size;
  };
}

/** IMDb's keys are an id, or a title's id and an ordering. Checking them here spares SQL a sort of every table. */
function uniqueKeys(contract: Contract, layout: Layout, scope: Scope): KeyCheck {
  const [id, ordering] = contract.key.map((key) => contract.columns.find(({ name }) => name === key));
  const idOf = idReader(contract, layout, id as Column);
  if (!ordering || !scope.among) {
    const seen = new IdSet();
    return (row) => seen.add(idOf(row));
  }
  const place = layout.places[contract.columns.indexOf(ordering)] as number;
  const add = pairSet(scope.among.inScope);
  return (row) => {
    const plain = readDigits(row.bytes, row.start(place), row.end(place));
    return add(idOf(row), plain < 0 ? Number(row.text(place)) : plain);
  };
}

/** The last word on each of IMDb's rows: one with a new key is loaded, so the id that it yields is in scope. */
export function keyCheck(contract: Contract, layout: Layout, scope: Scope): KeyCheck {
  const isNewKey = uniqueKeys(contract, layout, scope);
  const column = contract.columns.find(({ yields }) => yields);
  const ids = scope.yielded?.inScope;
  if (!column || !ids) return isNewKey;
  const idOf = idReader(contract, layout, column);
  return (row) => {
    if (!isNewKey(row)) return false;
    ids.add(idOf(row));
    return true;
  };
}
