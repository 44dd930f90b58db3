import { ListError, quote } from '../list-error.ts';

export interface Cell {
  line: number;
  heading: string;
  text: string;
}

const NO_VALUE = /^(|[-–—?]+|#?n\/?a|nan|null|none|unknown|tb[ad]|\\N)$/i;

/** The text of a cell that should hold a number, a date or a yes: in plain digits, or empty if it says there is none. */
export function valueIn(text: string): string {
  const plain = text.replace('½', '.5').normalize('NFKC');
  return NO_VALUE.test(plain) ? '' : plain;
}

/** A long list repeats the same few ratings and dates, and reading one costs far more than looking it up. */
export function oncePerText<Value>(read: (cell: Cell) => Value): (cell: Cell) => Value {
  const values = new Map<string, Value>();
  return (cell) => {
    const value = values.get(cell.text) ?? read(cell);
    values.set(cell.text, value);
    return value;
  };
}

export const describeCell = ({ line, heading, text }: Cell): string =>
  `Line ${line} has ${quote(text)} under ${quote(heading)}`;

export const badCell = (cell: Cell, expected: string): ListError =>
  new ListError(`${describeCell(cell)}, which is not ${expected}. Correct the cell or empty it.`);

const DECIMAL = /^(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;

/** No year or rating has thousands, so a comma is always the decimal mark. */
export const parseDecimal = (text: string): number =>
  DECIMAL.test(text) ? Number(text.replace(',', '.')) : Number.NaN;

const YEARS = { from: 1800, to: 2200 };

export function parseYear(cell: Cell): number {
  // A series is often given its whole run, as in "2008–2013".
  const year = parseDecimal(/^\(?(\d{4})(?: ?[-–—] ?\d{0,4})?\)?$/.exec(cell.text)?.[1] ?? cell.text);
  if (!Number.isInteger(year) || year < YEARS.from || year > YEARS.to) throw badCell(cell, 'a year');
  return year;
}

export function parseYesOrNo(cell: Cell): boolean {
  if (/^(y|yes|true|1|x|✓|✔|seen|watched)$/i.test(cell.text)) return true;
  if (/^(n|no|false|0|unseen|not yet)$/i.test(cell.text)) return false;
  throw badCell(cell, 'yes or no');
}
