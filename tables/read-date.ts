type DateOrder = 'day-first' | 'month-first' | 'year-first' | undefined;

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/;
const YEAR_LAST = /^(\d\d?|[a-z]{3,9})[-/. ]{1,2}(\d\d?|[a-z]{3,9})[-/., ]{1,2}(\d{4})$/;
const TIME =
  /^(.{8,20}?)[t ](\d\d?):([0-5]\d)(:[0-5]\d(?:\.\d{1,9})?)? ?([ap]m)? ?(?:z|utc|([+-](?:0\d|1[0-5])(?::?[0-5]\d)?))?$/;

const monthNamed = (word: string): number => MONTHS.findIndex((month) => month.startsWith(word)) + 1;

function splitDate(text: string, order: DateOrder): number[] | null {
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return yearFirst.slice(1).map(Number);
  const [, first = '', second = '', year] = YEAR_LAST.exec(text) ?? [];
  if (!year) return null;
  if (monthNamed(first)) return [year, monthNamed(first), second].map(Number);
  if (monthNamed(second)) return [year, monthNamed(second), first].map(Number);
  if (!order) return null;
  return (order === 'day-first' ? [year, second, first] : [year, first, second]).map(Number);
}

/** A day of the calendar as `YYYY-MM-DD`. A date such as 01/02/2024 is read only when its order is given. */
export function readDate(text: string, order: DateOrder): string | null {
  const [year = 0, month = 0, day = 0] = splitDate(text.toLowerCase(), order) ?? [];
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  const exists = year > 0 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? date.toISOString().slice(0, 10) : null;
}

/** A moment with its offset. One written without is in UTC, so that the server's time zone cannot change it. */
export function readTimestamp(text: string, order: DateOrder): string | null {
  const [, day = text, hours = '0', minutes = '00', seconds = '', half, offset] = TIME.exec(text.toLowerCase()) ?? [];
  const date = readDate(day, order);
  if (!date || Number(hours) > (half ? 12 : 23)) return null;
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours);
  return `${date} ${hour}:${minutes}${seconds}${offset ?? '+00'}`;
}
