// The one reader of people's files, for lists and for sources.
import { decode, readContent, readOpening } from './content.ts';
import { findDelimiter, readRecords, sampleCells } from './delimited.ts';
import { formatOf, openingText } from './format.ts';
import { findHeader, HEADER_ROWS, trimCells } from './header.ts';
import { cellOf, flatten } from './json.ts';
import { chooseRows, readJsonRows, readOutline } from './json-rows.ts';
import type { Row, Table, TableFile, TableOptions } from './table.ts';
import { TableError } from './table-error.ts';
import { readSheet } from './workbook.ts';
import { startsAsZip } from './zip.ts';

const MAX_FIELDS = 1000;
/** Excel's line that names the delimiter, and the fence and the rule that come with a table copied from a chat. */
const DECORATION = /^(sep=.?|```\w*|,?(:?-{3,}:?,)+:?-{3,}:?)$/;

type Body = Pick<Table, 'hasHeader' | 'headings' | 'skipped' | 'rows'>;

/** Parts the header and what is above it from the rows. `opening` holds the cells of the first `records`. */
function divide(opening: string[][], records: AsyncIterable<Row[]> | Row[][], { header }: TableOptions): Body {
  const place = findHeader(opening, header);
  const headings = opening[place] ?? [];
  const skipped: number[] = [];
  // Files that were joined end to end repeat their header.
  const isRepeat = (cells: string[]): boolean =>
    cells.length > 1 && cells.length === headings.length && cells.every((cell, at) => cell === headings[at]);
  let index = 0;
  function isRow({ line, cells }: Row): boolean {
    const at = index++;
    if (at === place || cells.length === 0) return false;
    const isSkipped =
      at < place || isRepeat(cells) || (/^$|^[s`:-]/.test(cells[0] ?? '') && DECORATION.test(cells.join()));
    if (isSkipped) skipped.push(line);
    return !isSkipped;
  }
  async function* rows(): AsyncGenerator<Row[]> {
    for await (const batch of records) yield batch.filter(isRow);
  }
  return { hasHeader: place >= 0, headings, skipped, rows: rows() };
}

async function readWorkbook(file: TableFile, options: TableOptions): Promise<Table> {
  const { name, isOnly, records } = await readSheet(file, options);
  const opening = records.slice(0, HEADER_ROWS).map(({ cells }) => cells);
  return { format: 'xlsx', sheet: isOnly ? undefined : name, ...divide(opening, [records], options) };
}

function readDelimited(file: TableFile, opening: string, options: TableOptions): Table {
  const isQuoted = options.format !== 'imdb';
  const dialect = { isQuoted, delimiter: isQuoted ? findDelimiter(opening, options.header) : '\t' };
  const records = readRecords(decode(readContent(file, options), options.encoding), dialect);
  const format = !isQuoted ? 'imdb' : dialect.delimiter === '\t' ? 'tsv' : 'csv';
  return { format, delimiter: dialect.delimiter, ...divide(sampleCells(opening, dialect), records, options) };
}

async function readJson(file: TableFile, opening: string, options: TableOptions): Promise<Table> {
  const format = options.format === 'json' ? 'json' : 'jsonl';
  const isWrapped = format === 'json' && !opening.trimStart().startsWith('[');
  const rowsPath = options.rows ?? (isWrapped ? chooseRows(await readOutline(file, options)) : undefined);
  const headings: string[] = [];
  const places = new Map<string, number>();

  async function* readRows(skipped: number[]): AsyncGenerator<Row[]> {
    for await (const batch of readJsonRows(file, { ...options, rows: rowsPath })) {
      yield batch.flatMap(({ line, object }) => {
        if (!object) skipped.push(line);
        const values: unknown[] = [];
        for (const [path, value] of object ? flatten(object) : []) {
          if (!places.has(path)) places.set(path, headings.push(path) - 1);
          values[places.get(path) as number] = value;
        }
        if (headings.length > MAX_FIELDS) throw new TableError(`the rows have over ${MAX_FIELDS} different fields`);
        return object ? { line, cells: trimCells(Array.from(values, cellOf)), values } : [];
      });
    }
  }

  // The first rows give the headings.
  let seen = 0;
  for await (const batch of readRows([])) {
    seen += batch.length;
    if (seen >= HEADER_ROWS) break;
  }
  const skipped: number[] = [];
  return { format, rowsPath, hasHeader: true, headings, skipped, rows: readRows(skipped) };
}

/** Reads as far as a file's header. The file is opened again when the rows are read, so there is nothing to close. */
export async function readTable(file: TableFile, options: TableOptions = {}): Promise<Table> {
  const opening = await readOpening(file, options);
  if (startsAsZip(opening)) return readWorkbook(file, options);
  const text = await openingText(opening, options.encoding);
  const format = options.format ?? (options.rows ? 'json' : formatOf(text, options.entry ?? file.name));
  const read = format === 'json' || format === 'jsonl' ? readJson : readDelimited;
  return read(file, text, { ...options, format });
}
