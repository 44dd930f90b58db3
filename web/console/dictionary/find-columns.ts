import type { DictionaryEntry, EntryColumn } from '../../../console/dictionary/schemas.ts';

export interface GlossaryTerm {
  entry: DictionaryEntry;
  column: EntryColumn;
}

/** The columns that hold every word in their name, heading, source or description. Matches by name come first. */
export function findColumns(entries: DictionaryEntry[], query: string): GlossaryTerm[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const holdsAll = (...texts: (string | null | undefined)[]): boolean => {
    const text = texts.join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const byName = ({ column }: GlossaryTerm): number => Number(holdsAll(column.name, column.field));
  return entries
    .flatMap((entry) => entry.columns.map((column) => ({ entry, column })))
    .filter(({ entry, column }) => holdsAll(column.id, column.field, column.description, entry.name))
    .sort((a, b) => byName(b) - byName(a));
}
