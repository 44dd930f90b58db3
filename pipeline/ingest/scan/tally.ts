import { countOf, formatCount } from '../../../core/format.ts';
import { excerpt } from '../../../tables/table-error.ts';
import type { Contract } from '../../sources/contract.ts';
import type { LoadCounts } from '../load-records.ts';
import type { Reject } from '../rejects.ts';

/** How many of one file's rejects are kept. All are counted. */
export const MAX_REJECTS_KEPT = 10_000;

/** The first few of some lines, as a message lists them. */
const listLines = (lines: number[]): string =>
  `${lines.length === 1 ? 'line' : 'lines'} ${lines.slice(0, 10).join(', ')}${lines.length > 10 ? ` and ${formatCount(lines.length - 10)} more` : ''}`;

export const describeSkipped = (lines: number[]): string[] =>
  lines.length > 0
    ? [`Skipped ${listLines(lines)}: a title or a note above the header, or a repeat of the header.`]
    : [];

export const describeLongRows = (count: number, firstLine: number): string =>
  `${countOf(count, 'row has', 'rows have')} more cells than the header, first on line ${firstLine}. ` +
  'If a value there holds the delimiter, put quotes around it.';

/** What became of each row of one file. */
export class Tally {
  loaded = 0;
  outOfScope = 0;
  rejected = 0;
  duplicates = 0;
  unlisted = 0;
  /** Whether the last row, and no other, lacks its last cells, as it would if the file were cut. */
  endsShort = false;
  readonly rejects: Reject[] = [];
  /** Sentences about what was in the file but is neither loaded nor rejected. */
  readonly notes: string[] = [];
  readonly file: string;

  constructor(file: string) {
    this.file = file;
  }

  reject(line: number, reason: string, row: Buffer | string): void {
    this.rejected++;
    if (this.rejects.length >= MAX_REJECTS_KEPT) return;
    this.rejects.push({ file: this.file, line, reason, text: excerpt(String(row.slice(0, 1000)), 200) });
  }

  rejectDuplicate(line: number, { columns, key }: Contract, row: Buffer | string): void {
    const fields = columns.filter(({ name }) => key.includes(name)).map(({ field }) => field);
    this.duplicates++;
    this.reject(line, `duplicate: an earlier row has the same ${fields.join(' and ')}`, row);
  }

  get counts(): LoadCounts {
    const { loaded, outOfScope, rejected, duplicates, unlisted } = this;
    return { read: loaded + outOfScope + rejected, loaded, outOfScope, rejected, duplicates, unlisted };
  }
}
