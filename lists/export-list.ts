import { stringify } from 'csv-stringify/sync';
import { guardFormula } from './formula-guard.ts';
import { EXPORT_HEADINGS } from './reading/layouts.ts';
import type { ListRow } from './schemas.ts';

/** Every row as it was imported, rewatches and unmatched rows too, so that the file imports to the same list. */
export function exportList(rows: ListRow[]): string {
  const records = rows.map(({ id, name, year, rating, date, seen }) => [
    id,
    name && guardFormula(name),
    year,
    rating,
    date,
    seen ? 'yes' : 'no',
  ]);
  // Excel needs the byte-order mark to read accents, and in some countries splits unquoted text at semicolons.
  return stringify([EXPORT_HEADINGS, ...records], { bom: true, quoted_match: /;/ });
}
