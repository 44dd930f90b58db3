import { CsvError, type Options, parse } from 'csv-parse/sync';
import { ListError } from '../list-error.ts';
import { headerScore, mayHoldField } from './columns.ts';

export interface TableRow {
  line: number;
  cells: string[];
}

export interface Table {
  headings: string[];
  rows: TableRow[];
}

type Header = TableRow & { delimiter: string };

// Tab comes first, so that a sheet of one column keeps the commas in its titles.
const DELIMITERS = ['\t', ';', ','];
/** Room for the description above a Letterboxd list. */
const HEADER_LINES = 300;
const MAX_LINES = 1_000_000;
const MAX_LINE_LENGTH = 1_000_000;
const MAX_COLUMNS = 1_000;
/** Comes along when a table is copied from a chat. */
const CODE_FENCE = /^```\w*$/;

function visitRows(text: string, options: Options, firstLine: number, visit: (row: TableRow) => void): void {
  parse(text, {
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    ltrim: true,
    ...options,
    on_record: (record, { lines }) => {
      const cells = record.map((cell) => cell.trim());
      const breaks = record.reduce((sum, cell) => sum + (cell.match(/\n/g)?.length ?? 0), 0);
      if (cells.some((cell) => cell && !CODE_FENCE.test(cell))) visit({ line: firstLine - 1 + lines - breaks, cells });
      return null;
    },
  });
}

/** The row that reads most like a header, and the delimiter under which it does. */
function findHeader(text: string): Header {
  const rows: (Header & { score: number })[] = [];
  for (const delimiter of DELIMITERS) {
    visitRows(text, { delimiter, skip_records_with_error: true }, 1, (row) => {
      if (row.cells.length <= MAX_COLUMNS) rows.push({ ...row, delimiter, score: headerScore(row.cells) });
    });
  }
  const [best] = rows.sort((a, b) => b.score - a.score);
  if (!best) throw new ListError('The file is empty.');
  if (best.score === 0) {
    throw new ListError('The file has no header that names its titles. Add one with "IMDb ID", or "Title" and "Year".');
  }
  return best;
}

/** `text` starts at the header, because csv-parse is slow on each row that is not as long as the first that it saw. */
function readRows(text: string, { line: headerLine, cells: headings, delimiter }: Header): TableRow[] {
  const wanted = headings.map(mayHoldField);
  const rows: TableRow[] = [];
  try {
    visitRows(text, { delimiter }, headerLine, ({ line, cells }) => {
      // Files that were joined end to end repeat their header.
      if (headings.every((heading, column) => cells[column] === heading)) return;
      if (cells.slice(headings.length).some(Boolean)) {
        throw new ListError(
          `Line ${line} has more cells than the header. Put quotation marks around a cell that holds the separator.`,
        );
      }
      // Reviews, links and genres make up most of an export, and would fill the memory.
      rows.push({ line, cells: cells.map((cell, column) => (wanted[column] ? cell : '')) });
    });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError && error.code === 'CSV_QUOTE_NOT_CLOSED')) throw error;
    const lastGood = rows.at(-1)?.line ?? headerLine;
    throw new ListError(`A quotation mark after line ${lastGood} is never closed. Close it, or export the file again.`);
  }
}

export function readTable(text: string): Table {
  const lines = text.split(/\r\n?|\n/, MAX_LINES + 2);
  if (lines.length > MAX_LINES + 1) throw new ListError('The file has over a million lines, the limit for a list.');
  const overlong = lines.findIndex(({ length }) => length > MAX_LINE_LENGTH);
  if (overlong >= 0) throw new ListError(`Line ${overlong + 1} is over a million characters long. Is the file a CSV?`);

  const header = findHeader(lines.slice(0, HEADER_LINES).join('\n'));
  return { headings: header.cells, rows: readRows(lines.splice(header.line - 1).join('\n'), header) };
}
