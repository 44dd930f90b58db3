import type { ListRow } from '../schemas.ts';
import type { Cell } from './cell.ts';

/** Rows whose cell can be read only once the whole column is known. Each text is kept, and read, once. */
export class Waiting {
  readonly #byText = new Map<string, [first: Cell, rows: ListRow[]]>();

  add(row: ListRow, cell: Cell): void {
    if (!this.#byText.get(cell.text)?.[1].push(row)) this.#byText.set(cell.text, [cell, [row]]);
  }

  [Symbol.iterator](): Iterator<[first: Cell, rows: ListRow[]]> {
    return this.#byText.values();
  }
}
