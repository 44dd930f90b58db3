import { finished } from 'node:stream/promises';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { HEADER_ROWS, isValue, trimCells } from './header.ts';
import { lineTooLong, MAX_LINE_BYTES } from './line-blocks.ts';
import type { Row, TableOptions } from './table.ts';
import { TableError } from './table-error.ts';

export interface Dialect {
  /** Absent when each line is one cell. */
  delimiter?: string;
  isQuoted: boolean;
}

/** In order of preference. A comma is also a decimal mark, and a bar often parts the values within a cell. */
const DELIMITERS = ['\t', ';', ',', '|'];
const LINE_BREAK = /\r\n?|\n/g;

const optionsOf = ({ delimiter = '\t', isQuoted }: Dialect): Options => ({
  delimiter,
  quote: isQuoted && '"',
  record_delimiter: ['\r\n', '\n', '\r'],
  ltrim: true,
  // For names such as `"Crocodile" Dundee`.
  relax_quotes: true,
  relax_column_count: true,
  max_record_size: MAX_LINE_BYTES,
});

/** The first records of a file, as a dialect would cut them. */
function sample(opening: string, dialect: Dialect): string[][] {
  const options = { ...optionsOf(dialect), to: HEADER_ROWS, skip_records_with_error: true, max_record_size: 0 };
  return parseAll(opening, options);
}

export const sampleCells = (opening: string, dialect: Dialect): string[][] => sample(opening, dialect).map(trimCells);

/** How well a delimiter cuts a file, as numbers to compare in turn; null when it is only a part of the text. */
function fitOf(records: string[][], delimiter: string, opening: string): number[] | null {
  const rows = records.filter((cells) => cells.some(Boolean));
  const cut = rows.filter(({ length }) => length > 1);
  const [first] = cut;
  if (!first) return null;
  const width = cut.map(({ length }) => length).sort((a, b) => a - b)[cut.length >> 1] ?? 0;
  const even = cut.filter(({ length }) => length === width).length;
  const cutsFirstLine = first === rows[0];
  // As in "I, Tonya" and "10,000 BC".
  const isPunctuation = delimiter !== '\t' && !opening.replace(/\d,\d{3}\b|[,;|] /g, '').includes(delimiter);
  const fits = isPunctuation
    ? cut.length === rows.length - rows.indexOf(first) &&
      (cutsFirstLine || (cut.length > 1 && cut.some((cells) => cells.some(isValue))))
    : cutsFirstLine || cut.length * 2 >= rows.length;
  return fits ? [cut.length, even, delimiter === '|' ? 0 : width] : null;
}

/** It is found for each file, since next year's may be saved on another computer. */
export function findDelimiter(opening: string, header: TableOptions['header']): string | undefined {
  const ranked = DELIMITERS.flatMap((delimiter) => {
    const records = sample(opening, { delimiter, isQuoted: true });
    const scores = typeof header === 'function' ? records.map((cells) => header(trimCells(cells))) : [];
    const score = Math.max(0, ...scores);
    const width = records[scores.indexOf(score)]?.length ?? 0;
    const rank = score > 0 ? [score, width] : fitOf(records, delimiter, opening);
    return rank ? [{ delimiter: score > 0 && width === 1 ? undefined : delimiter, rank: [score, ...rank] }] : [];
  });
  ranked.sort((a, b) => b.rank.map((value, at) => value - (a.rank[at] ?? 0)).find(Boolean) ?? 0);
  return ranked[0]?.delimiter;
}

/**
 * Whether a record of several lines is really several rows. Either a quote was left open and the parser ran on to one
 * in a later row, or two stray quotes happen to pair up around lines that each have a number in the same column.
 */
function hasSwallowedRows(cells: string[], raw: string, delimiter = '\t'): boolean {
  if (cells.some((cell) => cell.search(LINE_BREAK) >= 0 && !raw.includes(`"${cell.replaceAll('"', '""')}"`)))
    return true;
  const [first = [], ...others] = raw
    .trim()
    .split(LINE_BREAK)
    .map((line) => line.split(delimiter));
  const isAlike = (other: string[], at: number): boolean => other.length === first.length && isValue(other[at] ?? '');
  return (
    first.length > 1 &&
    others.length > 0 &&
    // Two lines of two cells are too like a real cell, as in `5,"Good\n1,000 times better"`.
    first.length + others.length > 3 &&
    first.some((cell, at) => isValue(cell) && others.every((other) => isAlike(other, at)))
  );
}

/** The parser leaves its quotes on a cell that has spaces after the closing one. */
const unquote = (cell: string): string => (cell[0] === '"' ? (/^"(.*)"\s+$/s.exec(cell)?.[1] ?? cell) : cell);

/** Every record of a file, blank ones too, in batches. */
export async function* readRecords(texts: AsyncIterable<string>, dialect: Dialect): AsyncGenerator<Row[]> {
  // Lines are counted here because the parser counts a quoted CRLF as two.
  let line = 1;
  let records: Row[] = [];
  const openQuote = (): TableError => new TableError(`a quote that opens on line ${line} is never closed`);
  const parser = parse({ ...optionsOf(dialect), raw: true, on_record: (found) => take(found as never) });

  function take({ record, raw }: { record: string[]; raw: string }): null {
    const cells = dialect.isQuoted ? record.map(unquote) : record;
    const breaks = raw.includes('"') ? (cells.join().match(LINE_BREAK)?.length ?? 0) : 0;
    if (breaks > 0 && hasSwallowedRows(cells, raw, dialect.delimiter)) throw openQuote();
    if (raw.length > MAX_LINE_BYTES) throw lineTooLong();
    records.push({ line, cells: trimCells(cells) });
    line += 1 + breaks;
    // The parser builds an error, and drops it, for each record whose length is not the first's. Taking each for the
    // first reads 300,000 ragged rows in 0.8 s instead of 6.1 s.
    Object.assign(parser.info, { records: 0 });
    return null;
  }

  const ended = finished(parser.resume());
  ended.catch(() => {});
  let unbroken = 0;
  try {
    for await (const text of texts) {
      // The parser's limit counts no delimiters.
      unbroken = /[\r\n]/.test(text) ? 0 : unbroken + text.length;
      if (unbroken > MAX_LINE_BYTES) throw lineTooLong();
      await new Promise((resolve, reject) => parser.write(text, (error) => (error ? reject(error) : resolve(null))));
      yield records;
      records = [];
    }
    parser.end();
    await ended;
    yield records;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw error.code === 'CSV_MAX_RECORD_SIZE' && !error.quoting ? lineTooLong() : openQuote();
  } finally {
    parser.destroy();
  }
}
