import type { NodeType } from '../../../../core/ids.ts';
import { needsOrder, readDate, readTimestamp } from '../../../../tables/dates.ts';
import { readIds, splitIds } from '../../../../tables/ids.ts';
import { PLAIN_NUMBER, readDecimal } from '../../../../tables/numbers.ts';
import type { ColumnType } from '../../../sources/column-types.ts';
import type { Column } from '../../../sources/contract.ts';

export type Spelling = Partial<Pick<Column, 'decimalMark' | 'thousandsMark' | 'dateOrder'>>;

interface ValueType {
  /** Completes "is not ...". */
  expected: string;
  /** The value in a spelling that PostgreSQL is sure to accept, or null. */
  read(text: string, spelling: Spelling): string | null;
}

const MAX_JSON_DEPTH = 64;

export const lacksDateOrder = ({ type, dateOrder }: Column): boolean =>
  !dateOrder && (type === 'date' || type === 'timestamp');

/** Why a value is not read, when a setting is all that it lacks. */
export function doubtAbout(text: string, column: Column): string | undefined {
  if (lacksDateOrder(column) && needsOrder(text))
    return 'may have its day or its month first, so its column needs a dateOrder';
  const isNumber = /^(integer|bigint|decimal)$/.test(column.type);
  if (!isNumber || column.thousandsMark || !/^-?[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return undefined;
  return 'may have a mark for thousands or for a fraction, so its column needs a thousandsMark, or a decimalMark and the type decimal';
}

function readWhole(text: string, spelling: Spelling, bits: number): string | null {
  // Dataframes write 2001.0 in a column with gaps. Three zeros could be thousands.
  const digits = /^([+-]?\d+)(\.00?)?$/.exec(readDecimal(text, spelling) ?? '')?.[1];
  return digits && BigInt.asIntN(bits, BigInt(digits)) === BigInt(digits) ? String(BigInt(digits)) : null;
}

function readKey(text: string, type: NodeType): string | null {
  const [key, another] = readIds(text, type, true);
  return key && !another ? String(key) : null;
}

/** As an array's literal. Every part of the cell must be an id, so that none is dropped unseen. */
function readKeys(text: string, type: NodeType): string | null {
  const keys = splitIds(text).map((part) => readKey(part, type));
  return keys.includes(null) ? null : `{${keys.join()}}`;
}

function readBoolean(text: string): string | null {
  if (/^(1|t|true|y|yes)$/i.test(text)) return 'true';
  return /^(0|f|false|n|no)$/i.test(text) ? 'false' : null;
}

/** JSON's escapes can spell what PostgreSQL cannot store: a NUL, or half of a surrogate pair. */
const isStorable = (text: string): boolean => !/[\0\p{Surrogate}]/u.test(text);

function readJson(text: string): string | null {
  try {
    JSON.parse(text);
  } catch {
    return null;
  }
  // Token by token, since parsing hides a repeated key's first value and a number's size, and PostgreSQL reads both.
  let depth = 0;
  for (const [token] of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|\d[\d.e+-]*|[[\]{}]/gi)) {
    if (token === '[' || token === '{') depth++;
    else if (token === ']' || token === '}') depth--;
    else if (token.startsWith('"') ? !isStorable(JSON.parse(token)) : !PLAIN_NUMBER.test(token)) return null;
    if (depth > MAX_JSON_DEPTH) return null;
  }
  return text;
}

export const VALUE_TYPES = {
  title_id: { expected: 'an id such as tt0133093', read: (text) => readKey(text, 'title') },
  person_id: { expected: 'an id such as nm0000206', read: (text) => readKey(text, 'person') },
  title_id_list: { expected: 'ids such as tt0133093, tt0234215', read: (text) => readKeys(text, 'title') },
  person_id_list: { expected: 'ids such as nm0000206, nm0000401', read: (text) => readKeys(text, 'person') },
  integer: { expected: 'a whole number that fits 32 bits', read: (text, spelling) => readWhole(text, spelling, 32) },
  bigint: { expected: 'a whole number that fits 64 bits', read: (text, spelling) => readWhole(text, spelling, 64) },
  decimal: { expected: 'a number', read: readDecimal },
  boolean: { expected: 'true or false', read: readBoolean },
  date: { expected: 'a date such as 2024-03-31', read: (text, { dateOrder }) => readDate(text, dateOrder) },
  timestamp: {
    expected: 'a time such as 2024-03-31 18:30',
    read: (text, { dateOrder }) => readTimestamp(text, dateOrder),
  },
  json: { expected: `JSON that PostgreSQL can store, at most ${MAX_JSON_DEPTH} deep`, read: readJson },
} satisfies Record<string, ValueType>;

const ANY_MONTH = '(0[1-9]|1[0-2])-(0[1-9]|1\\d|2[0-8])';
const PLAIN_DAY = `[12]\\d{3}-(${ANY_MONTH}|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)`;

/**
 * The spellings that databases print, which are read as themselves. Copying their bytes scans a million rows of six
 * columns in 0.7 s instead of 3.1 s.
 */
export const PLAIN_SPELLINGS: Partial<Record<ColumnType, RegExp>> = {
  bigint: /^-?[1-9]\d{0,17}$/,
  decimal: PLAIN_NUMBER,
  date: new RegExp(`^${PLAIN_DAY}$`),
  timestamp: new RegExp(`^${PLAIN_DAY} ([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,6})?\\+00$`),
};

export function readJsonList(text: string): string[] | null {
  try {
    const list: unknown = JSON.parse(text);
    return Array.isArray(list) && list.every((item) => typeof item === 'string' && isStorable(item)) ? list : null;
  } catch {
    return null;
  }
}
