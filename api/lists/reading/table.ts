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
const HEADER_SEARCH = { rows: 100, characters: 200_000 };
const MAX_COLUMNS = 1_000;

function parseRows(text: string, options: Options): TableRow[] {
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
      if (cells.some(Boolean)) rows.push({ line: lines - breaks, cells });
      return null;
    },
  });
  return rows;
}

/** The row that reads most like a header, and the delimiter under which it does. */
function findHeader(text: string): TableRow & { delimiter: string } {
  const start = text.slice(0, HEADER_SEARCH.characters);
  const [best] = DELIMITERS.flatMap((delimiter) =>
    parseRows(start, { delimiter, skip_records_with_error: true })
      .slice(0, HEADER_SEARCH.rows)
      .filter(({ cells }) => cells.length <= MAX_COLUMNS)
      .map((row) => ({ ...row, delimiter, score: headerScore(row.cells) })),
  ).sort((a, b) => b.score - a.score);
  if (!best) throw new ListError('The file is empty.');
  if (best.score === 0) {
    throw new ListError('The file has no header that names its titles. Add one with "IMDb ID", or "Title" and "Year".');
  }
  return best;
}

function parseBody(text: string, delimiter: string): TableRow[] {
  try {
    return parseRows(text, { delimiter });
  } catch (error) {
    if (!(error instanceof CsvError && error.code === 'CSV_QUOTE_NOT_CLOSED')) throw error;
    const lastGood = parseRows(text, { delimiter, skip_records_with_error: true }).at(-1)?.line ?? 0;
    throw new ListError(`A quotation mark after line ${lastGood} is never closed. Close it, or export the file again.`);
  }
}

export function readTable(rawText: string): Table {
  const text = rawText.replace(/\r\n?/g, '\n');
  const { line, cells: headings, delimiter } = findHeader(text);
  // Files that were joined end to end repeat their header.
  const isHeader = ({ cells }: TableRow): boolean => headings.every((heading, column) => cells[column] === heading);
  const rows = parseBody(text, delimiter).filter((row) => row.line > line && !isHeader(row));

  const tooLong = rows.find(({ cells }) => cells.slice(headings.length).some(Boolean));
  if (tooLong) {
    throw new ListError(
      `Line ${tooLong.line} has more cells than the header. Put quotation marks around a cell that holds the separator.`,
    );
  }
  return { headings, rows };
}
