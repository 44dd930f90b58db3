import type { Match } from './match-list.ts';
import { LAYOUTS } from './reading/layouts.ts';
import type { ListSummary } from './schemas.ts';
import type { StoredList } from './stored-list.ts';

export function summariseList(
  { name, layout, importedAt, rows }: StoredList,
  { items, unmatched }: Match,
): ListSummary {
  return {
    name,
    layout,
    description: LAYOUTS[layout].label,
    importedAt,
    rows: rows.length,
    total: items.length,
    seen: items.filter(({ seen }) => seen).length,
    unmatched: unmatched.length,
  };
}
