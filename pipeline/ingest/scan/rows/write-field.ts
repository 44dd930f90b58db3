import { isUtf8 } from 'node:buffer';
import { COLUMN_TYPES } from '../../../sources/column-types.ts';
import type { Column } from '../../../sources/contract.ts';
import { ID_PREFIXES, readDigits, readId } from './bytes.ts';
import type { CopyWriter } from './copy-writer.ts';
import { doubtAbout, PLAIN_SPELLINGS, readJsonList, VALUE_TYPES } from './read-value.ts';

/** Checks one field against its column and writes it. Returns what is wrong with it, or null. */
export type FieldWriter = (bytes: Buffer, start: number, end: number) => string | null;

const QUOTE = 0x22;
const NOT_TEXT = 'is not valid UTF-8 text, or holds a NUL';

export function writeNull(column: Column, out: CopyWriter): string | null {
  out.null();
  return column.required ? 'is missing' : null;
}

function listWriter(separator: number, out: CopyWriter): FieldWriter {
  return (bytes, start, end) => {
    const list = out.beginList();
    let items = 0;
    for (let from = start, at = start; at <= end; at++) {
      if (at < end && bytes[at] !== separator) continue;
      while (from < at && bytes[from] === 0x20) from++;
      if (from < at && !out.text(bytes, from, at)) return NOT_TEXT;
      if (from < at) items++;
      from = at + 1;
    }
    out.endList(list, items);
    return null;
  };
}

/** Whether the bytes are `["Name"]` with nothing to unescape, as nearly all lists of characters are. */
function isOnePlainString(bytes: Buffer, start: number, end: number): boolean {
  if (end - start < 4 || bytes[start] !== 0x5b || bytes[start + 1] !== QUOTE) return false;
  for (let at = start + 2; at < end - 2; at++) {
    const byte = bytes[at] as number;
    if (byte === QUOTE || byte === 0x5c || byte < 0x20) return false;
  }
  return bytes[end - 2] === QUOTE && bytes[end - 1] === 0x5d;
}

function jsonListWriter(out: CopyWriter): FieldWriter {
  return (bytes, start, end) => {
    if (isOnePlainString(bytes, start, end)) return out.plainList(bytes, start, end) ? null : NOT_TEXT;
    if (!isUtf8(bytes.subarray(start, end))) return NOT_TEXT;
    const items = readJsonList(bytes.toString('utf8', start, end));
    if (!items) return 'is not a JSON list of strings';
    out.text(Buffer.from(`{${items.map((item) => `"${item.replace(/["\\]/g, '\\$&')}"`).join(',')}}`));
    return null;
  };
}

/** Reads a value in any spelling that its column allows. */
function valueWriter(column: Column, type: keyof typeof VALUE_TYPES, out: CopyWriter): FieldWriter {
  const { read, expected } = VALUE_TYPES[type];
  const { staged } = COLUMN_TYPES[type];
  const { min = -Infinity, max = Infinity } = column;
  const hasRules = column.decimalMark !== '.' || Number.isFinite(min) || Number.isFinite(max);
  const plain = hasRules ? undefined : PLAIN_SPELLINGS[type];
  return (bytes, start, end) => {
    if (type === 'json' && !isUtf8(bytes.subarray(start, end))) return NOT_TEXT;
    const written = bytes.toString('utf8', start, end);
    if (plain?.test(written) && out.text(bytes, start, end)) return null;
    const text = written.trim();
    if (text === '') return writeNull(column, out);
    const value = read(text, column);
    if (value === null) return doubtAbout(text, column) ?? `is not ${expected}`;
    if (Number(value) < min) return `is under ${min}`;
    if (Number(value) > max) return `is over ${max}`;
    if (staged === 'integer') out.integer(Number(value));
    else if (staged === 'boolean') out.boolean(value === 'true');
    else out.text(Buffer.from(value));
    return null;
  };
}

function typeWriter(column: Column, out: CopyWriter): FieldWriter {
  const { type, min = 0, max = Infinity } = column;
  if (type === 'text') return (bytes, start, end) => (out.text(bytes, start, end) ? null : NOT_TEXT);
  if (type === 'list') return listWriter(column.separator.charCodeAt(0), out);
  if (type === 'json_list') return jsonListWriter(out);

  // Ids and plain digits, which are most of IMDb's values, never become strings.
  const writeValue = valueWriter(column, type, out);
  if (type === 'integer') {
    return (bytes, start, end) => {
      const value = readDigits(bytes, start, end);
      if (value < 0 || value < min || value > max) return writeValue(bytes, start, end);
      out.integer(value);
      return null;
    };
  }
  if (type !== 'title_id' && type !== 'person_id') return writeValue;
  const prefix = ID_PREFIXES[type];
  return (bytes, start, end) => {
    const id = readId(bytes, start, end, prefix);
    // An id that scopes rows must be one that the scope can read.
    if (id < 0)
      return column.scope || column.yields ? `is not ${VALUE_TYPES[type].expected}` : writeValue(bytes, start, end);
    out.integer(id);
    return null;
  };
}

export function fieldWriter(column: Column, out: CopyWriter): FieldWriter {
  const write = typeWriter(column, out);
  if (column.nulls.length === 0) return write;
  return (bytes, start, end) =>
    column.nulls.includes(bytes.toString('utf8', start, end).trim())
      ? writeNull(column, out)
      : write(bytes, start, end);
}
