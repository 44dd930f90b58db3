import quickselect from 'quickselect';

/** `items.sort(compare).slice(start, end)`, in time linear in the items. Reorders them; `compare` must never tie. */
export function sortedSlice<Item>(
  items: Item[],
  start: number,
  end: number,
  compare: (a: Item, b: Item) => number,
): Item[] {
  const stop = Math.min(end, items.length);
  if (start >= stop) return [];
  if (stop < items.length) quickselect(items, stop, 0, items.length - 1, compare);
  if (start > 0) quickselect(items, start, 0, stop - 1, compare);
  return items.slice(start, stop).sort(compare);
}
