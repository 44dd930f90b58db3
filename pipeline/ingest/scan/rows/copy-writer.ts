import { isUtf8 } from 'node:buffer';

export const COPY_HEADER = Buffer.from('PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0', 'latin1');
export const COPY_TRAILER = Buffer.of(0xff, 0xff);

const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
const TEXT_OID = 25;
const ARRAY_HEADER_BYTES = 24;

/**
 * Writes rows in COPY's binary format. Each value goes with its length, so no byte in it needs escaping and none can
 * end a field, a row or the data; and PostgreSQL has nothing to parse.
 */
export class CopyWriter {
  #bytes = Buffer.alloc(0);
  #view = new DataView(this.#bytes.buffer);
  #length = 0;
  #rowStart = 0;

  get length(): number {
    return this.#length;
  }

  beginRow(values: number, sourceBytes: number): void {
    // The most that a row can grow: a list of empty items has four bytes of length for each separator.
    const needed = this.#length + 4 * sourceBytes + 48 * values;
    if (needed > this.#bytes.length) {
      const wider = Buffer.alloc(2 * needed);
      this.#bytes.copy(wider, 0, 0, this.#length);
      this.#bytes = wider;
      this.#view = new DataView(wider.buffer);
    }
    this.#rowStart = this.#length;
    this.#view.setInt16(this.#length, values);
    this.#length += 2;
  }

  dropRow(): void {
    this.#length = this.#rowStart;
  }

  null(): void {
    this.#word(-1);
  }

  boolean(value: boolean): void {
    this.#word(1);
    this.#bytes[this.#length++] = Number(value);
  }

  integer(value: number): void {
    this.#word(4);
    this.#word(value);
  }

  /** False when PostgreSQL would refuse the bytes: they hold a NUL, or are not UTF-8. */
  text(source: Uint8Array, start = 0, end = source.length): boolean {
    this.#word(end - start);
    const bytes = this.#bytes;
    let length = this.#length;
    let unusual = 0;
    for (let at = start; at < end; at++) {
      const byte = source[at] as number;
      bytes[length++] = byte;
      // The top bit is set for NUL and for all that is not ASCII.
      unusual |= byte | (byte - 1);
    }
    this.#length = length;
    if ((unusual & 0x80) === 0) return true;
    const value = source.subarray(start, end);
    return isUtf8(value) && !value.includes(0);
  }

  /** Like `text`, for a JSON list with nothing escaped in it: between braces, that is an array's literal. */
  plainList(source: Uint8Array, start: number, end: number): boolean {
    const isText = this.text(source, start, end);
    this.#bytes[this.#length - (end - start)] = OPEN_BRACE;
    this.#bytes[this.#length - 1] = CLOSE_BRACE;
    return isText;
  }

  /** Opens a `text[]`. Write each item with `text`, then give the returned place to `endList`. */
  beginList(): number {
    this.#length += ARRAY_HEADER_BYTES;
    return this.#length - ARRAY_HEADER_BYTES;
  }

  endList(place: number, items: number): void {
    const end = this.#length;
    this.#length = place;
    this.#word(end - place - 4);
    this.#word(1); // dimensions
    this.#word(0); // no nulls
    this.#word(TEXT_OID);
    this.#word(items);
    this.#word(1); // lower bound
    this.#length = end;
  }

  /** The rows written since the last call. */
  take(): Buffer {
    const rows = Buffer.from(this.#bytes.subarray(0, this.#length));
    this.#length = 0;
    return rows;
  }

  #word(value: number): void {
    this.#view.setInt32(this.#length, value);
    this.#length += 4;
  }
}
