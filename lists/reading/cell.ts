import { isNoValue, readDecimal } from '../../tables/numbers.ts';
import { ListError, quote } from '../list-error.ts';

export interface Cell {
  line: number;
  heading: string;
  text: string;
}

/** The text of a cell that should hold a number, a date or a yes: in plain digits, or empty if it says there is none. */
export function valueIn(text: string): string {
  const plain = text.replace('½', '.5').normalize('NFKC');
  return isNoValue(plain) ? '' : plain;
}

export const describeCell = ({ line, heading, text }: Cell): string =>
  `Line ${line} has ${quote(text)} under ${quote(heading)}`;

export const badCell = (cell: Cell, expected: string): ListError =>
  new ListError(`${describeCell(cell)}, which is not ${expected}. Correct the cell or empty it.`);

export const parseDecimal = (text: string): number => Number(readDecimal(text) ?? Number.NaN);

const YEARS = { from: 1800, to: 2200 };

export function parseYear(cell: Cell): number {
  // A series is often given its whole run, as in "2008–2013".
  const year = parseDecimal(/^\(?(\d{4})(?: ?[-–—] ?\d{0,4})?\)?$/.exec(cell.text)?.[1] ?? cell.text);
  if (!Number.isInteger(year) || year < YEARS.from || year > YEARS.to) throw badCell(cell, 'a year');
  return year;
}

const YES = /^(y|yes|true|1|x|✓|✔|seen|watched|completed?|finished|(re)?watching|in progress|paused|on.hold|dropped)$/i;
const NO = /^(n|no|false|0|un(seen|watched)|not yet|plann(ed|ing)|(plan |want )?to (watch|see)|watchlist)$/i;

/** Whether a word says that a title was seen; undefined if it says neither. */
export const saysSeen = (text: string): boolean | undefined => YES.test(text) || (NO.test(text) ? false : undefined);

/** A cell that can only be a year. */
export const YEAR = /^(18|19|20)\d\d$/;
