import { type NodeType, parseId } from '../../../core/ids.ts';
import { readDate, readTimestamp } from '../../../tables/read-date.ts';
import type { Column } from '../../sources/contract.ts';

export type Spelling = Partial<Pick<Column, 'decimalMark' | 'thousandsMark' | 'dateOrder'>>;

interface ValueType {
  /** Completes "is not ...". */
  expected: string;
  /** The value in a spelling that PostgreSQL is sure to accept, or null. */
  read(text: string, spelling: Spelling): string | null;
}

const NUMBER = /^[+-]?(\d{1,200}(\.\d{0,200})?|\.\d{1,200})(e[+-]?\d{1,3})?$/i;
const MAX_JSON_DEPTH = 64;

function readDecimal(text: string, { decimalMark = '.', thousandsMark }: Spelling): string | null {
  if (decimalMark === '.' && NUMBER.test(text)) return text;
  const [whole = '', ...fraction] = text.replace(/\s/g, ' ').replace('−', '-').split(decimalMark);
  const [lead = '', ...groups] = thousandsMark ? whole.split(thousandsMark) : [whole];
  const isGrouped = groups.length === 0 || (/^[+-]?\d{1,3}$/.test(lead) && groups.every(({ length }) => length === 3));
  const plain = [lead + groups.join(''), ...fraction].join('.');
  return isGrouped && !lead.includes('.') && NUMBER.test(plain) ? plain : null;
}

function readWhole(text: string, spelling: Spelling, bits: number): string | null {
  // Dataframes write 2001.0 in a column with gaps. Three zeros could be thousands.
  const digits = /^([+-]?\d+)(\.00?)?$/.exec(readDecimal(text, spelling) ?? '')?.[1];
  return digits && BigInt.asIntN(bits, BigInt(digits)) === BigInt(digits) ? String(BigInt(digits)) : null;
}

function readKey(text: string, type: NodeType): string | null {
  const id = parseId(text);
  return id?.type === type ? String(id.key) : null;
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
    else if (token.startsWith('"') ? !isStorable(JSON.parse(token)) : !NUMBER.test(token)) return null;
    if (depth > MAX_JSON_DEPTH) return null;
  }
  return text;
}

export const VALUE_TYPES = {
  title_id: { expected: 'an id such as tt0133093', read: (text) => readKey(text, 'title') },
  person_id: { expected: 'an id such as nm0000206', read: (text) => readKey(text, 'person') },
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

export function readJsonList(text: string): string[] | null {
  try {
    const list: unknown = JSON.parse(text);
    return Array.isArray(list) && list.every((item) => typeof item === 'string' && isStorable(item)) ? list : null;
  } catch {
    return null;
  }
}
