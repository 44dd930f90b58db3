export type DateOrder = 'day-first' | 'month-first' | 'year-first';

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const MAX_LENGTH = 64;
const ISO_DAY = /^(\d{4})-(\d\d)-(\d\d)$/;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[., ]+/;
/** It may come before the year, as in "Mar 1 23:14:50 2012". */
const TIME =
  /(?:(?<=\d)t|,? (?:at )?)(\d\d?):([0-5]\d)(:[0-5]\d(?:\.\d{1,9})?)?(?: ?([ap]m))?(?: ?(?:z|utc|gmt))?(?: ?([+-](?:0\d|1[0-5])(?::?[0-5]\d)?))?(?=$| \d{4}$)/;
const THREE_PARTS = /^(\d{1,4}|[a-z]{3,9})[-/., 年]{1,2}(\d\d?|[a-z]{3,9})[-/., 月]{1,2}(\d{1,4})[.日]?$/;
const DAY_MS = 86_400_000;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

const monthNamed = (word: string): number => MONTHS.findIndex((month) => month.startsWith(word)) + 1;

/** `YYYY-MM-DD`, or null when the calendar has no such day. Two-digit years follow POSIX: 69 is 1969, 68 is 2068. */
function calendarDay(yearText = '', monthText = '', dayText = ''): string | null {
  if (!/^(\d\d){1,2}$/.test(yearText) || dayText.length > 2) return null;
  const year = Number(yearText) + (yearText.length === 4 ? 0 : Number(yearText) < 69 ? 2000 : 1900);
  const [month, day] = [Number(monthText) || monthNamed(monthText), Number(dayText)];
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const lastDay = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
  if (!(year > 0 && day > 0 && day <= lastDay)) return null;
  return `${String(year).padStart(4, '0')}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
}

function readDay(text: string, order: DateOrder | undefined): string | null {
  // A spreadsheet's count of days, which is what a date cell holds once it has lost its format.
  if (/^\d{5}([.,]\d+)?$/.test(text)) {
    return new Date(SPREADSHEET_EPOCH + Number.parseInt(text, 10) * DAY_MS).toISOString().slice(0, 10);
  }
  if (/^(19|20)\d{6}$/.test(text)) return calendarDay(text.slice(0, 4), text.slice(4, 6), text.slice(6));
  const [, first = '', second = '', third] = THREE_PARTS.exec(text.replace(/(?<=\d)(st|nd|rd|th)\b/, '')) ?? [];
  if (!third) return null;
  if (/^\d{4}$/.test(first) || (order === 'year-first' && third.length < 4)) return calendarDay(first, second, third);
  if (monthNamed(first)) return calendarDay(third, first, second);
  if (monthNamed(second) || order === 'day-first') return calendarDay(third, second, first);
  return order === 'month-first' ? calendarDay(third, first, second) : null;
}

/** A date's text without its time of day, and the parts of that time. */
function splitTime(written: string): [day: string, time: (string | undefined)[]] {
  if (written.length > MAX_LENGTH) return ['', []];
  const text = written.toLowerCase().replace(/\s+/g, ' ').replace(WEEKDAY, '');
  const [time = '', ...parts] = TIME.exec(text) ?? [];
  return [text.replace(time, ''), parts];
}

/**
 * A day of the calendar as `YYYY-MM-DD`. A time and its zone are dropped, never applied. A date such as 01/02/2024 is
 * read only when its order is given.
 */
export function readDate(text: string, order?: DateOrder): string | null {
  const [, year, month, day] = ISO_DAY.exec(text) ?? [];
  return year ? calendarDay(year, month, day) : readDay(splitTime(text)[0], order);
}

/** Whether the text is a date, but only once its order is given. */
export const needsOrder = (text: string): boolean =>
  !/^\d{4}/.test(text) && !readDate(text) && Boolean(readDate(text, 'day-first') ?? readDate(text, 'month-first'));

/** A moment with its offset. One written without is in UTC, so that the server's time zone cannot change it. */
export function readTimestamp(text: string, order?: DateOrder): string | null {
  const [day, [hours = '0', minutes = '00', seconds = '', half, offset]] = splitTime(text);
  // A bare number may as well count seconds as days.
  const date = /^[\d.,]{5,}$/.test(day) && !THREE_PARTS.test(day) ? null : readDay(day, order);
  if (!date || Number(hours) > (half ? 12 : 23)) return null;
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours);
  return `${date} ${String(hour).padStart(2, '0')}:${minutes}${seconds}${offset ?? '+00'}`;
}

/**
 * One file writes all its dates one way, so a single 31/01/2024 settles every 01/02/2024 beside it. `Where` is whatever
 * the caller needs in order to point at a cell.
 */
export class DateOrderFinder<Where> {
  readonly #first: { dayFirst?: Where; monthFirst?: Where; either?: Where; dotted?: Where } = {};

  add(text: string, where: Where): void {
    if (/^\d{4}/.test(text)) return;
    const [dayFirst, monthFirst] = [readDate(text, 'day-first'), readDate(text, 'month-first')];
    if (dayFirst === monthFirst) return;
    const evidence = !monthFirst ? 'dayFirst' : !dayFirst ? 'monthFirst' : /^\d+\./.test(text) ? 'dotted' : 'either';
    this.#first[evidence] ??= where;
  }

  /** Undefined when there is a doubt or a conflict. Those who write dates with dots put the day first. */
  get order(): DateOrder | undefined {
    if (this.doubt !== undefined || this.conflict) return undefined;
    return this.#first.monthFirst === undefined ? 'day-first' : 'month-first';
  }

  /** A date that can be read two ways, when no other settles which. */
  get doubt(): Where | undefined {
    const { dayFirst, monthFirst, either } = this.#first;
    return dayFirst === undefined && monthFirst === undefined ? either : undefined;
  }

  get conflict(): [dayFirst: Where, monthFirst: Where] | undefined {
    const { dayFirst, monthFirst } = this.#first;
    return dayFirst === undefined || monthFirst === undefined ? undefined : [dayFirst, monthFirst];
  }
}
