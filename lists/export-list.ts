import { stringify } from 'csv-stringify/sync';
import { inWords } from '../core/format.ts';
import { chooserOf } from './choices.ts';
import { guardFormula } from './formula-guard.ts';
import { EXPORT_HEADINGS } from './reading/layouts.ts';
import { REFUSED } from './reading/written-choices.ts';
import type { Choice, ListRow } from './schemas.ts';

/** Every row as it was imported, rewatches and unmatched rows too, with what the user chose for it. */
export function exportList(rows: ListRow[], choices: Choice[]): string {
  const chosenFor = chooserOf(choices);
  const ifUsed: Record<string, (row: ListRow) => string | null | undefined> = {
    Kind: ({ kind }) => kind && inWords(kind),
    'Your choice': (row) => (chosenFor(row) === null ? REFUSED : chosenFor(row)),
  };
  const used = Object.entries(ifUsed).filter(([, cellOf]) => rows.some(cellOf));
  const records = rows.map((row) => [
    row.id,
    row.name && guardFormula(row.name),
    row.year,
    row.rating,
    row.date,
    row.seen ? 'yes' : 'no',
    ...used.map(([, cellOf]) => cellOf(row)),
  ]);
  const headings = [...EXPORT_HEADINGS, ...used.map(([heading]) => heading)];
  // Excel needs the byte-order mark to read accents, and in some countries splits unquoted text at semicolons.
  return stringify(records, { header: true, columns: headings, bom: true, quoted_match: /;/ });
}
