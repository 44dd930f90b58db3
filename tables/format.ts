import { isUtf8 } from 'node:buffer';
import { notText } from './content.ts';
import { holdsRows, isObject, parseJson } from './json.ts';
import type { Format } from './table.ts';
import { emptyFile, excerpt, TableError } from './table-error.ts';

const WEB_PAGE = /^\s*<(!doctype|html|head|body|h1|\?xml[^>]*>\s*<(!doctype|html|error))/i;
const SPREADSHEET_ADVICE = 'save it as .xlsx or CSV';
const TYPES: Partial<Record<string, string>> = {
  cfb: `an old Office file such as .xls, or a workbook with a password: ${SPREADSHEET_ADVICE}`,
  ods: `an OpenDocument spreadsheet: ${SPREADSHEET_ADVICE}`,
  numbers: `a Numbers spreadsheet: ${SPREADSHEET_ADVICE}`,
  sqlite: 'an SQLite database, which a source reads with table or query',
  zip: 'a ZIP file inside another packed file: unpack it first',
};
/** The types that are text. Any other is believed only of a file that is not, since a heading may start with BM or MZ. */
const TEXT_TYPES = ['pdf', 'rtf', 'xml', 'ps', 'ics', 'vcf'];

/** Says what a file is, if that is known and is not a table. */
export async function refuseOtherType(bytes: Buffer, isText: boolean): Promise<void> {
  const { fileTypeFromBuffer } = await import('file-type');
  const { ext = '' } = (await fileTypeFromBuffer(bytes)) ?? {};
  // UTF-16's byte-order mark is also how MPEG audio starts.
  if (!ext || ext === 'mp1' || (isText && !TEXT_TYPES.includes(ext))) return;
  throw new TableError(`the file is ${TYPES[ext] ?? `of the type ${ext.toUpperCase()}, which is not read as a table`}`);
}

/** The start of a file as text, unless the file is empty or is something else. */
export async function openingText(opening: Buffer, encoding: string | undefined): Promise<string> {
  let text: string;
  try {
    text = new TextDecoder(encoding).decode(opening, { stream: true });
  } catch (cause) {
    throw notText(encoding, cause);
  }
  if (!text.trim()) throw emptyFile();
  if (WEB_PAGE.test(text)) {
    throw new TableError(`the file is a web page or an error page, not data: it starts "${excerpt(text.trim(), 80)}"`);
  }
  const hasNul = /^\s*[^\n]*\0/.test(text.slice(0, 1000));
  const isText = !hasNul && isUtf8(opening.subarray(0, opening.lastIndexOf('\n', 4096) + 1 || undefined));
  if (!isText || /^(<|%|\{\\|BEGIN:)/.test(text)) await refuseOtherType(opening, isText);
  if (hasNul) throw notText(encoding);
  return text;
}

/** In JSON Lines, one of the first two lines is a whole object. One object alone may be a document around its rows. */
function jsonFormatOf(text: string, name: string): Format {
  const lines = text.trim().split(/\s*?\n\s*/, 3);
  const [first, second] = lines.map(parseJson);
  if (text.trimStart().startsWith('[')) return 'json';
  if (/\.(jsonl|ndjson)(\.gz)?$/i.test(name)) return 'jsonl';
  if (lines.length === 1) return isObject(first) && !holdsRows(first) ? 'jsonl' : 'json';
  return isObject(first) || (isObject(second) && !/[[{,:]$/.test(lines[0] ?? '')) ? 'jsonl' : 'json';
}

/** IMDb's dialect shows in its `\N`, or in a field that opens a quote and does not close it as CSV would. */
function isImdbDialect(text: string): boolean {
  const all = text.split(/\r?\n/, 1000).filter(Boolean);
  // The last line of a long opening may be cut.
  const lines = all.length < 50 ? all : all.slice(0, -1);
  const widths = new Set(lines.map((line) => line.split('\t').length));
  const isRaw = (line: string): boolean =>
    /(^|\t)("|\\N(\t|$))/.test(line.replace(/(?<=^|\t)"[^"]*(""[^"]*)*"(?=\t|$)/g, ''));
  return widths.size === 1 && !widths.has(1) && lines.some(isRaw);
}

export function formatOf(opening: string, name: string): Format {
  const text = opening.replace(/^\s*```\w*\s+/, '');
  // JSON has no comments, but JSON under one must not be taken for CSV.
  const data = text.replace(/^(\s*(#|\/\/).*[\r\n])+/, '');
  if (/^\s*(\[\s*[[{\]"]|\{\s*["}])/.test(data)) return jsonFormatOf(data, name);
  return isImdbDialect(text) ? 'imdb' : 'csv';
}
