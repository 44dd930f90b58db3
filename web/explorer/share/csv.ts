import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Column } from './tables.ts';

/** The byte-order mark tells Excel that it is UTF-8, and a name that looks like a formula gets an apostrophe. */
export function toCsv<Row>(columns: Column<Row>[], rows: Iterable<Row>): string {
  const records = [...rows].map((row) => columns.map(({ read }) => read(row)));
  return stringify([columns.map(({ name }) => name), ...records], {
    bom: true,
    escape_formulas: true,
    quoted_match: /[;\t\r\n]/,
    record_delimiter: 'windows',
    cast: { boolean: String, number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
}
