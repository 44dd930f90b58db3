// Which of a table's first rows is its header. Above it there may be a title, notes and blank lines.
import { readDate } from './dates.ts';
import { isNoValue } from './numbers.ts';
import type { TableOptions } from './table.ts';

/** Room for the description above a Letterboxd list. */
export const HEADER_ROWS = 300;

const VALUE = /^[-+($€£]*\d[\d\s.,:/%'’$€£)TZ+-]*$|^(tt|nm)\d{5}|^https?:\/\/|^(true|false)$/i;

/** A number, a date, an id or a link: what a heading is not. */
export const isValue = (cell: string): boolean => VALUE.test(cell) || readDate(cell) !== null;

export function trimCells(cells: string[]): string[] {
  const trimmed = cells.map((cell) => cell.trim());
  while (trimmed.at(-1) === '') trimmed.pop();
  return trimmed;
}

/** A data frame leaves its index column unnamed. */
const widthOf = (cells: string[]): number => cells.filter((cell, at) => cell || at === 0).length;

/** "Exported:,2024-01-31", or a comment. */
const isRemark = ([first = '', second = '']: string[]): boolean =>
  (first.endsWith(':') && !second.endsWith(':')) || /^(# \S+ |\/\/|sep=)/.test(first);

/** As in "Country,2022,2023,2024". */
const hasYearHeadings = (cells: string[], next: string[] = []): boolean =>
  cells.some(
    (cell, at) =>
      /^(19|20)\d\d$/.test(cell) &&
      Math.abs(Number(cells[at + 1]) - Number(cell)) === 1 &&
      !/^(19|20)\d\d$/.test(next[at] ?? ''),
  );

/** The columns that hold values in the lower half of the rows, where no header is. */
function findValueColumns(rows: string[][]): number[] {
  const balances: number[] = [];
  const hasValue = new Set<number>();
  for (const cells of rows.slice(Math.max(1, rows.length >> 1))) {
    cells.forEach((cell, at) => {
      if (isValue(cell)) hasValue.add(at);
      if (!isNoValue(cell)) balances[at] = (balances[at] ?? 0) + (isValue(cell) ? 1 : -1);
    });
  }
  return [...hasValue].filter((at) => (balances[at] ?? 0) >= 0);
}

/**
 * The header has words over the columns that hold values, and lies above the first row that has values there. A narrow
 * row is not passed over merely for being narrow, since rows often have cells that the header does not name.
 */
function guessHeader(records: string[][]): number {
  const rows = records.filter(({ length }) => length > 0);
  const usualWidth = rows.map(widthOf).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
  const valueColumns = findValueColumns(rows);
  const countValues = (cells: string[]): number => valueColumns.filter((at) => isValue(cells[at] ?? '')).length;
  const countWords = (cells: string[]): number =>
    valueColumns.filter((at) => !isNoValue(cells[at] ?? '')).length - countValues(cells);
  const isBlank = (at: number): boolean => records[at]?.length === 0;

  function outranks(cells: string[], at: number, earlier: string[]): boolean {
    if (countWords(cells) !== countWords(earlier)) return countWords(cells) > countWords(earlier);
    const startsBlock = isBlank(at - 1) && Boolean(records[at + 1]?.length);
    const couldBeData = countWords(cells) === 0;
    if (couldBeData && (widthOf(earlier) >= usualWidth || widthOf(cells) < usualWidth)) return false;
    return startsBlock ? widthOf(cells) >= widthOf(earlier) : widthOf(cells) > 2 * widthOf(earlier);
  }

  let header = -1;
  for (const [at, cells] of records.entries()) {
    if (widthOf(cells) < Math.min(2, usualWidth) || isRemark(cells)) continue;
    const isData = countValues(cells) > 0 && countValues(cells) >= countWords(cells);
    if (!isData || hasYearHeadings(cells, records[at + 1])) {
      if (header < 0 || outranks(cells, at, records[header] ?? [])) header = at;
      if (valueColumns.length === 0 && widthOf(cells) >= usualWidth) break;
      // Above any header, a row that is narrow or stands apart may be a title such as "My films, 2024".
    } else if (header >= 0 || (widthOf(cells) >= usualWidth && !isBlank(at + 1))) break;
  }

  // In a table of words alone, a heading that comes again in its own column is a value like the rest.
  const headings = records[header] ?? [];
  const recursIn = (cells: string[]): boolean =>
    cells.some((cell, at) => cell && cell === headings[at]) && cells.join() !== headings.join();
  return valueColumns.length === 0 && records.slice(header + 1).filter(recursIn).length > 1 ? -1 : header;
}

/** The header's place among a table's first records, or -1 when there is none. */
export function findHeader(records: string[][], header: TableOptions['header']): number {
  if (header === false) return -1;
  if (typeof header === 'function') {
    const scores = records.map((cells) => header(cells));
    return scores.indexOf(Math.max(Number.MIN_VALUE, ...scores));
  }
  const guess = guessHeader(records);
  return guess < 0 && header ? records.findIndex(({ length }) => length > 0) : guess;
}
