import type { DictionaryEntry } from '../../../../console/dictionary/schemas.ts';

/** More cards than this cannot be read, and take seconds to lay out. */
export const MOST_DRAWN = 60;

/** All entries if they fit. Otherwise the nearest that the chosen one reads, and then the nearest that read it. */
export function entriesAround(entries: DictionaryEntry[], chosen?: string): DictionaryEntry[] {
  if (entries.length <= MOST_DRAWN) return entries;
  const start = entries.filter(({ relation }) => relation === chosen);
  if (start.length === 0) return entries.slice(0, MOST_DRAWN);

  const walk = (isNext: (from: DictionaryEntry, to: DictionaryEntry) => boolean): Set<DictionaryEntry> => {
    const reached = new Set(start);
    for (const from of reached) for (const to of entries) if (isNext(from, to)) reached.add(to);
    return reached;
  };
  const above = walk((from, to) => from.inputs.includes(to.relation));
  const below = walk((from, to) => to.inputs.includes(from.relation));
  return [...new Set([...above, ...below])].slice(0, MOST_DRAWN);
}
