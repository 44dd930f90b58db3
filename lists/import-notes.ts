import { countOf, formatCount, inWords } from '../core/format.ts';
import { quote } from './list-error.ts';
import type { ImportReport, Unread } from './schemas.ts';

const MAX_NAMED = 20;

const firstFew = (all: unknown[]): string => all.slice(0, MAX_NAMED).join(', ') + (all.length > MAX_NAMED ? ', …' : '');

const onLines = (lines: number[], sentence: (count: string) => string): string | false =>
  lines.length > 0 && `${sentence(countOf(lines.length, 'line'))}: ${firstFew(lines)}.`;

const kindsInWords = (kinds: string[]): string =>
  new Intl.ListFormat('en').format(kinds.map((kind) => `${inWords(kind)}s`));

/** An import's outcome in sentences, for the command and the pages alike. */
export function importNotes(report: Omit<ImportReport, 'notes'>, unread: Unread, outOfScope: string[]): string[] {
  const { name, description, rows, total, seen, unmatched, inexact } = report;
  const { skippedLines, leftOutLines, overlongLines, unreadColumns, unreadEntries } = unread;
  return [
    `${report.replaced ? 'Replaced' : 'Imported'} ${quote(name)} from ${countOf(rows, 'row')} of ${description}: ` +
      `${countOf(total, 'title')} matched (${formatCount(seen)} seen), ${formatCount(unmatched)} unmatched.`,
    inexact > 0 && `${countOf(inexact, 'match is', 'matches are')} not exact.`,
    !report.hasCatalogue &&
      'There is no catalogue yet. The rows are kept, and match once "moviesgraph start" has built one.',
    outOfScope.length > 0 && `${kindsInWords(outOfScope)} are out of scope, so their rows stay unmatched.`,
    onLines(skippedLines, (lines) => `Skipped ${lines} in which no title could be read`),
    onLines(leftOutLines, (lines) => `Left out ${lines} of trailers, false starts, other profiles or other media`),
    onLines(overlongLines, (lines) => `Cells under no heading were not read, on ${lines}`),
    unreadColumns.length > 0 && `Columns not read: ${firstFew(unreadColumns.map(quote))}.`,
    unreadEntries.length > 0 &&
      `The archive also holds lists, which you can import one by one: ${firstFew(unreadEntries.map(quote))}.`,
  ].filter((note) => note !== false);
}
