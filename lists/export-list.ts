import { stringify } from 'csv-stringify/sync';
import { inWords } from '../core/format.ts';
import { chooserOf } from './choices.ts';
import { guardFormula } from './formula-guard.ts';
import { EXPORT_HEADINGS } from './reading/layouts.ts';
import type { Choice, ListRow } from './schemas.ts';

/** Every row as it was imported, rewatches and unmatched rows too, with the id that was chosen for it, if any. */
export function exportList(rows: ListRow[], choices: Choice[]): string {
  const chosenFor = chooserOf(choices);
  const records = rows.map((row) => [
    chosenFor(row) ?? row.id,
    row.name && guardFormula(row.name),
    row.year,
    row.rating,
    row.date,
    row.seen ? 'yes' : 'no',
    row.kind && inWords(row.kind),
  ]);
  const headings = rows.some(({ kind }) => kind) ? [...EXPORT_HEADINGS, 'Kind'] : EXPORT_HEADINGS;
  // Excel needs the byte-order mark to read accents, and in some countries splits unquoted text at semicolons.
  return stringify(records, { header: true, columns: headings, bom: true, quoted_match: /;/ });
}
