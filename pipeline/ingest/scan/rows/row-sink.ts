import { countOf } from '../../../../core/format.ts';
import { excerpt } from '../../../../tables/table-error.ts';
import type { Column, Contract } from '../../../sources/contract.ts';
import type { Layout } from '../header.ts';
import { describeLongRows, type Tally } from '../tally.ts';
import { CopyWriter } from './copy-writer.ts';
import type { Row } from './row.ts';
import { type FieldWriter, fieldWriter, writeNull } from './write-field.ts';

/** Says whether a valid row's key is new, and remembers it. */
export type KeyCheck = (row: Row) => boolean;

/**
 * Where the rows in scope go, whatever their file's format: each is checked against the contract, then written for
 * COPY or set aside. Rows whose keys the scan cannot check are written with their line, so that SQL can reject them.
 */
export class RowSink {
  readonly #out = new CopyWriter();
  readonly #fields: { column: Column; place: number; write: FieldWriter }[];
  readonly #contract: Contract;
  readonly #width: number;
  readonly #tally: Tally;
  readonly #isNewKey: KeyCheck | null;
  readonly #longRows = { count: 0, firstLine: 0 };
  #shortRows = 0;

  constructor(contract: Contract, layout: Layout, tally: Tally, isNewKey: KeyCheck | null = null) {
    this.#fields = contract.columns.map((column, at) => ({
      column,
      place: layout.places[at] ?? -1,
      write: fieldWriter(column, this.#out),
    }));
    this.#contract = contract;
    this.#width = layout.width;
    this.#tally = tally;
    this.#isNewKey = isNewKey;
  }

  add(row: Row): void {
    this.#out.beginRow(this.#fields.length + (this.#isNewKey ? 0 : 1), row.byteLength);
    const fault = this.#write(row);
    if (fault === null && (!this.#isNewKey || this.#isNewKey(row))) {
      this.#tally.loaded++;
      return;
    }
    this.#out.dropRow();
    if (fault) this.#tally.reject(row.line, fault, row.content);
    else this.#tally.rejectDuplicate(row.line, this.#contract, row.content);
  }

  get isFull(): boolean {
    return this.#out.length > 256 * 1024;
  }

  take(): Buffer {
    return this.#out.take();
  }

  /** The last rows. */
  finish(): Buffer {
    const { count, firstLine } = this.#longRows;
    if (count > 0) this.#tally.notes.push(`${describeLongRows(count, firstLine)} Those cells are not loaded.`);
    return this.take();
  }

  #write(row: Row): string | null {
    const { width } = row;
    this.#tally.endsShort = width < this.#width && this.#shortRows++ === 0;
    if (width !== this.#width) {
      // People leave out a row's last cells, and add notes after them. In IMDb's dumps, either is damage.
      if (this.#contract.builtIn) return `has ${countOf(width, 'field')} where the header has ${this.#width}`;
      if (width > this.#width && this.#longRows.count++ === 0) this.#longRows.firstLine = row.line;
    }
    for (const { column, place, write } of this.#fields) {
      const isNull = place < 0 || place >= width || row.isNull(place);
      const fault = isNull ? writeNull(column, this.#out) : write(row.bytes, row.start(place), row.end(place));
      if (fault) return `${column.field} ${fault}${isNull ? '' : `: "${excerpt(row.text(place), 40)}"`}`;
    }
    if (!this.#isNewKey) this.#out.integer(row.line);
    return null;
  }
}
