import { CsvError, type Options, parse } from 'csv-parse/sync';
import { ListError } from '../list-error.ts';
import { headerScore } from './columns.ts';

export interface TableRow {
  line: number;
  cells: string[];
}

export interface Table {
  headings: string[];
  rows: TableRow[];
}

// Tab comes first, so that a sheet of one column keeps the commas in its titles.
const DELIMITERS = ['\t', ';', ','];
/** Room for the description above a Letterboxd list. */
const HEADER_LINES = 300;
const MAX_LINES = 1_000_000;
const MAX_LINE_LENGTH = 1_000_000;
const MAX_COLUMNS = 1_000;
/** Comes along when a table is copied from a chat. */
const CODE_FENCE = /^```\w*$/;

function parseRows(text: string, options: Options, firstLine = 1): TableRow[] {
  const rows: TableRow[] = [];
  parse(text, {
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    ltrim: true,
    ...options,
    on_record: (record, { lines }) => {
      const cells = record.map((cell) => cell.trim());
      const breaks = record.join('').split('\n').length - 1;
      if (cells.some((cell) => cell && !CODE_FENCE.test(cell)))
        rows.push({ line: firstLine - 1 + lines - breaks, cells });
      return null;
    },
  });
  return rows;
}

/** The row that reads most like a header, and the delimiter under which it does. */
function findHeader(text: string): TableRow & { delimiter: string } {
  const [best] = DELIMITERS.flatMap((delimiter) =>
    parseRows(text, { delimiter, skip_records_with_error: true })
      .filter(({ cells }) => cells.length <= MAX_COLUMNS)
      .map((row) => ({ ...row, delimiter, score: headerScore(row.cells) })),
  ).sort((a, b) => b.score - a.score);
  if (!best) throw new ListError('The file is empty.');
  if (best.score === 0) {
    throw new ListError('The file has no header that names its titles. Add one with "IMDb ID", or "Title" and "Year".');
  }
  return best;
}

function parseBody(text: string, delimiter: string, firstLine: number): TableRow[] {
  try {
    return parseRows(text, { delimiter }, firstLine);
  } catch (error) {
    if (!(error instanceof CsvError && error.code === 'CSV_QUOTE_NOT_CLOSED')) throw error;
    const lastGood = parseRows(text, { delimiter, skip_records_with_error: true }, firstLine).at(-1)?.line;
    throw new ListError(`A quotation mark after line ${lastGood} is never closed. Close it, or export the file again.`);
  }
}

export function readTable(text: string): Table {
  const lines = text.split(/\r\n?|\n/, MAX_LINES + 2);
  if (lines.length > MAX_LINES + 1) throw new ListError('The file has over a million lines, the limit for a list.');
  const overlong = lines.findIndex(({ length }) => length > MAX_LINE_LENGTH);
  if (overlong >= 0) throw new ListError(`Line ${overlong + 1} is over a million characters long. Is the file a CSV?`);

  const { line, cells: headings, delimiter } = findHeader(lines.slice(0, HEADER_LINES).join('\n'));
  // Files that were joined end to end repeat their header.
  const isHeader = ({ cells }: TableRow): boolean => headings.every((heading, column) => cells[column] === heading);
  // From the header on: csv-parse is slow on each row that is not as long as the first that it saw.
  const rows = parseBody(lines.slice(line - 1).join('\n'), delimiter, line).filter((row) => !isHeader(row));

  const tooLong = rows.find(({ cells }) => cells.slice(headings.length).some(Boolean));
  if (tooLong) {
    throw new ListError(
      `Line ${tooLong.line} has more cells than the header. Put quotation marks around a cell that holds the separator.`,
    );
  }
  return { headings, rows };
}
