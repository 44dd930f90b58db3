import { RETURN, TAB } from './bytes.ts';

export const BACKSLASH = 0x5c;
const CAPITAL_N = 0x4e;

/** One row's fields, as places in a buffer. A scan points the same `Row` at each of its rows in turn. */
export class Row {
  bytes: Buffer = Buffer.alloc(0);
  line = 0;
  /** Field `n` starts one byte after `#edges[n]`, and ends at `#edges[n + 1]`. */
  #edges: number[] = [0];
  #found = 0;
  #end = 0;

  /** Points at a tab-separated line. It is split only as far as someone looks, and most rows are dropped early. */
  setLine(bytes: Buffer, start: number, newline: number): void {
    this.bytes = bytes;
    this.#edges[0] = start - 1;
    this.#found = 0;
    this.#end = newline > start && bytes[newline - 1] === RETURN ? newline - 1 : newline;
  }

  /** Points at fields that a parser has already told apart, and that may themselves hold tabs. */
  setFields(fields: string[]): void {
    this.bytes = Buffer.from(fields.join('\t'));
    this.#edges = [-1];
    for (const field of fields) this.#edges.push((this.#edges.at(-1) as number) + 1 + Buffer.byteLength(field));
    this.#found = fields.length;
    this.#end = this.bytes.length;
  }

  /** Whether the row has this field. Ask before `start` and `end`. */
  has(field: number): boolean {
    return field < this.#found || field < this.#split(field);
  }

  #split(field: number): number {
    const bytes = this.bytes;
    const edges = this.#edges;
    const end = this.#end;
    let found = this.#found;
    let at = edges[found] as number;
    while (found <= field && at < end) {
      at++;
      while (at < end && bytes[at] !== TAB) at++;
      edges[++found] = at;
    }
    this.#found = found;
    return found;
  }

  start(field: number): number {
    return (this.#edges[field] as number) + 1;
  }

  end(field: number): number {
    return this.#edges[field + 1] as number;
  }

  isNull(field: number): boolean {
    const start = this.start(field);
    const length = this.end(field) - start;
    return length === 0 || (length === 2 && this.bytes[start] === BACKSLASH && this.bytes[start + 1] === CAPITAL_N);
  }

  text(field: number): string {
    return this.bytes.toString('utf8', this.start(field), this.end(field));
  }

  get width(): number {
    return this.#split(this.#end);
  }

  get content(): Buffer {
    return this.bytes.subarray(this.start(0), this.#end);
  }

  get byteLength(): number {
    return this.#end - this.start(0);
  }

  isBlank(): boolean {
    for (let at = this.start(0); at < this.#end; at++) {
      if (this.bytes[at] !== TAB && this.bytes[at] !== 0x20 && this.bytes[at] !== RETURN) return false;
    }
    return true;
  }
}
