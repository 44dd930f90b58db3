import { formatCount } from '../../core/format.ts';
import { quote } from '../../lists/list-error.ts';
import type { ImportReport, ReviewRow } from '../../lists/schemas.ts';
import { asArgument } from '../terminal-text.ts';

const ROWS_IN_A_SUMMARY = 15;

const UNSEEN_HINT = 'None counts as seen. If you have seen them all, import the file with --seen yes.';

export const HEADINGS = {
  unmatched: 'Unmatched rows, which are kept in case a later build has their titles:',
  inexact: 'Matches that are not exact:',
  chosen: 'Matches that you chose:',
};

const label = ({ id, name, year }: Pick<ReviewRow, 'id' | 'name' | 'year'>): string =>
  [id, name && quote(name), year && `(${year})`].filter(Boolean).join(' ');

export function describeRow(row: ReviewRow): string {
  const titles = row.node ? [row.node] : row.candidates;
  const lines = titles.map((title) => `      ${label(title)} ${title.kind}`);
  return [`  line ${row.line}: ${label(row)} ${row.verdict}`, ...lines].join('\n');
}

/** The first rows of `total`, under a heading. */
export function describeRows(heading: string, rows: ReviewRow[], total: number): string[] {
  if (total === 0) return [];
  const more = total > rows.length ? [`  and ${formatCount(total - rows.length)} more`] : [];
  return [`\n${heading}`, ...rows.map(describeRow), ...more];
}

export const settleHint = (name: string): string =>
  `\nTo settle a row, run "moviesgraph list settle ${asArgument(name)} LINE ID". To refuse a match, give none as the id.`;

export function describeImport(report: ImportReport): string {
  const { name, notes, layout, total, seen, unmatched, inexact } = report;
  // No row has been looked up, so to name them all would only bury the reason.
  if (!report.hasCatalogue) return notes.join('\n');
  const isCut = Math.max(unmatched, inexact) > ROWS_IN_A_SUMMARY;
  return [
    ...notes,
    ...(layout === 'sheet' && total > 0 && seen === 0 ? [UNSEEN_HINT] : []),
    ...describeRows(HEADINGS.unmatched, report.unmatchedRows.slice(0, ROWS_IN_A_SUMMARY), unmatched),
    ...describeRows(HEADINGS.inexact, report.inexactRows.slice(0, ROWS_IN_A_SUMMARY), inexact),
    ...(unmatched + inexact > 0 ? [settleHint(name)] : []),
    ...(isCut ? [`To see more rows, run "moviesgraph list review ${asArgument(name)}".`] : []),
  ].join('\n');
}
