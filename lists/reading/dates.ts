import { AmbiguityError } from '../list-error.ts';
import type { DateOrder } from '../schemas.ts';
import { badCell, type Cell, describeCell } from './cell.ts';

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const MAX_DATE_LENGTH = 64;
const TIME_OF_DAY = /(?:T|\b)\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)? ?(?:Z|UTC|GMT)?(?:[+-]\d\d:?\d\d)?/i;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*/i;
const DAY_MS = 86_400_000;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

/** `YYYY-MM-DD`, or null when the calendar has no such day. Two-digit years follow POSIX: 69 is 1969, 68 is 2068. */
function calendarDay(yearText = '', monthText = '', dayText = ''): string | null {
  if (!/^(\d\d|(19|20)\d\d)$/.test(yearText)) return null;
  const [digits, month, day] = [Number(yearText), Number(monthText), Number(dayText)];
  const year = digits > 99 ? digits : digits + (digits < 69 ? 2000 : 1900);
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : null;
}

/** The day as it is written: a time and its zone are dropped, never applied. */
function parseDate(text: string, order: DateOrder): string | null {
  if (text.length > MAX_DATE_LENGTH) return null;
  if (/^\d{5}([.,]\d+)?$/.test(text)) {
    return new Date(SPREADSHEET_EPOCH + Number.parseInt(text, 10) * DAY_MS).toISOString().slice(0, 10);
  }
  if (/^\d{8}$/.test(text)) return calendarDay(text.slice(0, 4), text.slice(4, 6), text.slice(6));

  const day = text.replace(TIME_OF_DAY, ' ').replace(WEEKDAY, '').toLowerCase();
  const numbers = day.match(/\d+/g) ?? [];
  const [first = '', second, third] = numbers;
  const isYearFirst = first.length === 4 || (order === 'ymd' && numbers.at(-1)?.length !== 4);
  const word = /[a-z]{3,}/.exec(day)?.[0];
  if (word) {
    const month = String(MONTHS.findIndex((name) => name.startsWith(word)) + 1);
    if (numbers.length !== 2) return null;
    return isYearFirst ? calendarDay(first, month, second) : calendarDay(second, month, first);
  }
  if (numbers.length !== 3) return null;
  if (isYearFirst) return calendarDay(first, second, third);
  if (order === 'ymd') return null;
  return order === 'dmy' ? calendarDay(third, second, first) : calendarDay(third, first, second);
}

/** One file writes all its dates one way, so a single 31/01/2024 settles every 01/02/2024 beside it. */
function inferOrder(cells: Cell[]): DateOrder {
  let dayFirst: Cell | undefined;
  let monthFirst: Cell | undefined;
  let either: Cell | undefined;
  for (const cell of cells) {
    if (/^\d{4}/.test(cell.text)) continue;
    const [dmy, mdy] = [parseDate(cell.text, 'dmy'), parseDate(cell.text, 'mdy')];
    if (dmy === mdy) continue;
    if (!mdy) dayFirst ??= cell;
    else if (!dmy) monthFirst ??= cell;
    else either ??= cell;
  }
  if (dayFirst && monthFirst) {
    throw badCell(monthFirst, `a date with the day first, like the one on line ${dayFirst.line}`);
  }
  // Those who write dates with dots put the day first.
  if (either && !dayFirst && !monthFirst && !/^\d+\./.test(either.text)) {
    throw new AmbiguityError(`${describeCell(either)}, where the day or the month may come first.`, 'dateOrder');
  }
  return monthFirst ? 'mdy' : 'dmy';
}

/** Gives the reader of one file's dates, which returns each as `YYYY-MM-DD`. */
export function dateReader(cells: Cell[], knownOrder: DateOrder | undefined): (cell: Cell) => string {
  const order = knownOrder ?? inferOrder(cells);
  return (cell) => {
    const date = parseDate(cell.text, order);
    if (!date) throw badCell(cell, knownOrder ? `a date in the order ${knownOrder}` : 'a date such as 2024-01-31');
    return date;
  };
}
