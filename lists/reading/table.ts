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
const MAX_SHARED_TEXTS = 20_000;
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

/** Years, ratings and dates repeat, so equal cells of a column share one string. */
function sharingTexts(): (cell: string) => string {
  const texts = new Map<string, string>();
  return (cell) => {
    const known = texts.get(cell);
    if (known === undefined && texts.size < MAX_SHARED_TEXTS) texts.set(cell, cell);
    return known ?? cell;
  };
}

/** `text` starts at the header, because csv-parse is slow on each row that is not as long as the first that it saw. */
function readRows(text: string, { line: headerLine, cells: headings, delimiter }: Header): TableRow[] {
  // Reviews, links and genres make up most of an export, and would fill the memory.
  const keepers = headings.map((heading) => (mayHoldField(heading) ? sharingTexts() : null));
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
      rows.push({ line, cells: cells.map((cell, column) => keepers[column]?.(cell) ?? '') });
    });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError && error.code === 'CSV_QUOTE_NOT_CLOSED')) throw error;
    const lastGood = rows.at(-1)?.line ?? headerLine;
    throw new ListError(`A quotation mark after line ${lastGood} is never closed. Close it, or export the file again.`);
  }
}

/** Where each of the first lines starts. Splitting the text instead would hold all of it twice over. */
function findLineStarts(text: string): number[] {
  const starts: number[] = [];
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = text.indexOf('\n', start) + 1 || text.length + 1;
    if (line > MAX_LINES) throw new ListError('The file has over a million lines, the limit for a list.');
    if (end - start - 1 > MAX_LINE_LENGTH) {
      throw new ListError(`Line ${line} is over a million characters long. Is the file a CSV?`);
    }
    if (line <= HEADER_LINES + 1) starts.push(start);
    start = end;
  }
  return starts;
}

export function readTable(written: string): Table {
  const text = written.replace(/\r\n?/g, '\n');
  const starts = findLineStarts(text);
  const header = findHeader(text.slice(0, starts[HEADER_LINES]));
  return { headings: header.cells, rows: readRows(text.slice(starts[header.line - 1]), header) };
}
