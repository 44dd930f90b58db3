import { buffer } from 'node:stream/consumers';
import { readContent } from './content.ts';
import { refuseOtherType } from './format.ts';
import { HEADER_ROWS, trimCells } from './header.ts';
import type { Row, TableFile, TableOptions } from './table.ts';
import { emptyFile, listNames, TableError, tooLarge } from './table-error.ts';
import { Zip } from './zip.ts';

/** A workbook is read whole into memory, as a grid that reaches to its furthest cell. */
const MAX_UNPACKED_BYTES = 100e6;
const MAX_CELLS = 20e6;
const LAST_ROW = 1_048_576;

export interface Sheet {
  name: string;
  records: Row[];
}

/** The cells of a sheet's grid. A row costs as much memory as about ten, however narrow it is. */
function extentOf(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', row, isEmpty] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["'][^<>/]*(\/?)/g)) {
    if (Number(row) <= LAST_ROW && (isEmpty || !letters)) continue;
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows > LAST_ROW ? Infinity : rows * Math.max(columns, 10);
}

async function checkWorkbook(content: Buffer, maxBytes: number): Promise<void> {
  const zip = await Zip.open({ content });
  if (!zip.names.includes('xl/workbook.xml')) await refuseOtherType(content, false);
  const parts = zip.entries.filter(({ fileName }) => /\.(xml|rels)$/.test(fileName));
  if (parts.reduce((sum, part) => sum + part.uncompressedSize, 0) > maxBytes) throw tooLarge(maxBytes);
  let cells = 0;
  for (const part of parts) cells += extentOf((await buffer(zip.read(part))).toString('latin1'));
  if (cells > MAX_CELLS) {
    throw new TableError(
      `the workbook spans over ${MAX_CELLS / 1e6} million cells, which is the limit: save it as CSV`,
    );
  }
}

function textOf(value: unknown): string {
  // A spreadsheet shows 15 digits, and keeps a time as a fraction of a day: both hide rounding errors.
  if (typeof value === 'number' && !Number.isInteger(value)) return String(Number(value.toPrecision(15)));
  if (!(value instanceof Date)) return String(value ?? '');
  return new Date(Math.round(value.getTime() / 1000) * 1000).toJSON()?.replace(/(T00:00:00)?\.000Z$/, '') ?? '';
}

/** The sheet named; else the one with the header that is looked for; else the only one that holds a table. */
function chooseSheet(sheets: Sheet[], { sheet: name, header }: TableOptions): Sheet {
  const scoreOf = ({ name: own, records }: Sheet): number => {
    const opening = records.slice(0, HEADER_ROWS).map(({ cells }) => cells);
    if (name) return Number(own.toLowerCase() === name.toLowerCase());
    const isTable = opening.filter(({ length }) => length > 1).length > 1;
    const score = typeof header === 'function' ? Math.max(0, ...opening.map((cells) => header(cells))) : 0;
    return 3 * score + Number(isTable) + Number(opening.some(({ length }) => length > 0));
  };
  const scores = sheets.map(scoreOf);
  const best = Math.max(...scores);
  const [chosen, another] = sheets.filter((_, at) => best > 0 && scores[at] === best);
  if (chosen && !another) return chosen;
  if (!chosen && !name) throw emptyFile();
  const fault = name ? `has no sheet named ${name}` : 'has several sheets';
  throw new TableError(`the workbook ${fault} (${listNames(sheets.map((sheet) => sheet.name))})`, { option: 'sheet' });
}

export async function readSheet(file: TableFile, options: TableOptions): Promise<Sheet & { isOnly: boolean }> {
  const maxBytes = Math.min(options.maxBytes ?? Infinity, MAX_UNPACKED_BYTES);
  const content = await buffer(readContent(file, { ...options, maxBytes }));
  await checkWorkbook(content, maxBytes);
  const { default: readWorkbook } = await import('read-excel-file/node');
  const workbook = await readWorkbook(content).catch((cause: Error) => {
    throw new TableError(`the workbook is damaged (${cause.message})`, { cause });
  });
  const sheets = workbook.map(({ sheet, data }) => ({
    name: sheet,
    records: data.map((values, at) => ({ line: at + 1, cells: trimCells(values.map(textOf)) })),
  }));
  return { ...chooseSheet(sheets, options), isOnly: sheets.length === 1 };
}
