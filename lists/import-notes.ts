import { countOf, formatCount } from '../core/format.ts';
import { quote } from './list-error.ts';
import type { ImportReport } from './schemas.ts';

const MAX_NAMED = 20;

const firstFew = (all: unknown[]): string => all.slice(0, MAX_NAMED).join(', ') + (all.length > MAX_NAMED ? ', …' : '');

/** An import's outcome in sentences, for the command and the console alike. */
export function importNotes(report: Omit<ImportReport, 'notes'>): string[] {
  const { name, description, rows, total, seen, unmatched, skippedLines, unreadColumns } = report;
  return [
    `${report.replaced ? 'Replaced' : 'Imported'} ${quote(name)} from ${countOf(rows, 'row')} of ${description}: ` +
      `${countOf(total, 'title')} matched (${formatCount(seen)} seen), ${formatCount(unmatched)} unmatched.`,
    !report.hasCatalogue &&
      'There is no catalogue yet. The rows are kept, and match once "moviesgraph start" has built one.',
    skippedLines.length > 0 &&
      `Skipped ${countOf(skippedLines.length, 'line')} without a title: ${firstFew(skippedLines)}.`,
    unreadColumns.length > 0 && `Columns not read: ${firstFew(unreadColumns.map(quote))}.`,
  ].filter((note) => note !== false);
}
