import { type Cell, valueIn } from './cell.ts';
import { columnsFor, type Field, headingKey } from './columns.ts';
import type { Table, TableRow } from './table.ts';

/** A table whose columns have been given their meaning. */
export class Sheet {
  readonly keys: string[];
  readonly #table: Table;
  readonly #columns: Record<Field, number[]>;

  constructor(table: Table) {
    const keys = table.headings.map(headingKey);
    const best = (field: Field): number[] => columnsFor(field, keys).slice(0, 1);
    // Under "Watched", some people write yes and others the day.
    const holdsDates = (column: number): boolean => table.rows.some(({ cells }) => /\d\d/.test(cells[column] ?? ''));
    this.keys = keys;
    this.#table = table;
    this.#columns = {
      id: columnsFor('id', keys),
      name: columnsFor('name', keys),
      year: best('year'),
      rating: best('rating'),
      date: [...best('seen').filter(holdsDates), ...columnsFor('date', keys)],
      added: best('added'),
      seen: best('seen').filter((column) => !holdsDates(column)),
    };
  }

  has(field: Field): boolean {
    return this.#columns[field].length > 0;
  }

  /** A row's filled cells for a field, best first. */
  cells({ line, cells }: TableRow, field: Field): Cell[] {
    const filled: Cell[] = [];
    for (const column of this.#columns[field]) {
      const text = cells[column] ?? '';
      // "None" and "Unknown" are names of films, but no year or rating.
      const value = field === 'name' ? text : valueIn(text);
      if (value) filled.push({ line, heading: this.#table.headings[column] ?? '', text: value });
    }
    return filled;
  }

  /** The first cell with each text that some rows hold for a field. */
  distinctCells(rows: TableRow[], field: Field): Cell[] {
    const firsts = new Map<string, Cell>();
    for (const row of rows) {
      for (const cell of this.cells(row, field)) if (!firsts.has(cell.text)) firsts.set(cell.text, cell);
    }
    return [...firsts.values()];
  }

  get unreadHeadings(): string[] {
    const read = new Set(Object.values(this.#columns).flat());
    return this.#table.headings.filter((heading, column) => heading && !read.has(column));
  }
}
