import type { Contract } from '../../sources/contract.ts';
import type { LoadCounts } from '../load-records.ts';
import type { Reject } from '../rejects.ts';

/** How many of one file's rejects are kept. All are counted. */
export const MAX_REJECTS_KEPT = 10_000;

/** The start of some text from a file, safe to store and to print at a terminal. */
export function excerpt(text: string, length: number): string {
  const start = text.length > length ? `${text.slice(0, length)}…` : text;
  return start.replace(/(?!\t)[\p{Control}\p{Surrogate}]/gu, '\ufffd');
}

/** What became of each row of one file. */
export class Tally {
  loaded = 0;
  outOfScope = 0;
  rejected = 0;
  duplicates = 0;
  unlisted = 0;
  readonly rejects: Reject[] = [];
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
