import { DateOrderFinder, readDate } from '../../tables/dates.ts';
import { AmbiguityError } from '../list-error.ts';
import type { DateOrder, ListRow } from '../schemas.ts';
import { badCell, type Cell, describeCell } from './cell.ts';
import { Waiting } from './waiting.ts';

const ORDERS = { dmy: 'day-first', mdy: 'month-first', ymd: 'year-first' } as const;

/** Gives rows their dates. One file writes them all one way, so a single 31/01/2024 settles every 01/02/2024 in it. */
export class Dates {
  readonly #given: DateOrder | undefined;
  readonly #waiting = new Waiting();
  /** Rows of one day share one text. */
  readonly #days = new Map<string, string>();

  constructor(given: DateOrder | undefined) {
    this.#given = given;
  }

  add(row: ListRow, cell: Cell): void {
    const day = this.#days.get(cell.text) ?? readDate(cell.text, this.#given && ORDERS[this.#given]);
    if (day && !this.#days.has(day)) this.#days.set(day, day);
    if (day) row.date = this.#days.get(day) ?? day;
    else this.#waiting.add(row, cell);
  }

  finish(): void {
    const order = this.#given ? ORDERS[this.#given] : this.#findOrder();
    for (const [cell, rows] of this.#waiting) {
      const day = readDate(cell.text, order);
      if (!day) throw badCell(cell, this.#given ? `a date in the order ${this.#given}` : 'a date such as 2024-01-31');
      for (const row of rows) row.date = day;
    }
  }

  #findOrder(): DateOrderFinder<Cell>['order'] {
    const finder = new DateOrderFinder<Cell>();
    for (const [cell] of this.#waiting) finder.add(cell.text, cell);
    const { order, doubt, conflict } = finder;
    if (conflict) throw badCell(conflict[1], `a date with the day first, like the one on line ${conflict[0].line}`);
    if (doubt)
      throw new AmbiguityError(`${describeCell(doubt)}, where the day or the month may come first.`, 'dateOrder');
    return order;
  }
}
