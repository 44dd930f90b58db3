import type { ContractDeclaration } from '../../sources/contract.ts';
import { BadFile } from '../bad-file.ts';
import { lineBlocks } from '../scan/line-blocks.ts';
import { readChunks } from '../scan/read-chunks.ts';
import { type HeaderChoice, type Reading, readCsv } from '../scan/read-csv.ts';
import { isObject, type JsonObject, readJsonLines } from '../scan/read-json-lines.ts';

/** A file that has no contract yet. */
export interface Table {
  format: ContractDeclaration['format'];
  /** Known once the first row has been read. */
  delimiter?: string;
  /** Each row's values by heading: text, or for JSON Lines whatever the field holds. */
  rows: AsyncIterable<Map<string, unknown>>;
}

const MAX_NESTING = 3;

const countFilled = (record: string[]): number => record.filter((cell) => cell.trim()).length;

/** How well a delimiter fits: the width that most records have, and how many have it. */
function fitOf({ delimiter, records }: Reading): Reading & { width: number; matches: number } {
  const widths = records.filter(countFilled).map(({ length }) => length);
  const fits = widths.map((width) => ({ width, matches: widths.filter((it) => it === width).length }));
  const [best = { width: 1, matches: 0 }] = fits.sort((a, b) => b.matches - a.matches || b.width - a.width);
  return { delimiter, records, ...best };
}

/** The header is the first record that is about as full as the rows: a sheet's title and notes fill a cell or two. */
const guessHeader: HeaderChoice = (readings) => {
  const fits = readings.map(fitOf).filter(({ width }) => width > 1);
  const [best] = fits.sort((a, b) => b.matches - a.matches || b.width - a.width);
  const { delimiter = ',', records = readings[0]?.records ?? [], width = 1 } = best ?? {};
  const fullest = Math.max(...records.filter(({ length }) => length === width).map(countFilled));
  // A dataframe leaves its index column unnamed.
  const isFull = (record: string[]): boolean => countFilled(record) + (record[0] === '' ? 1 : 0) > 0.75 * fullest;
  return {
    delimiter,
    header: Math.max(
      0,
      records.findIndex((record) => countFilled(record) > 0 && isFull(record)),
    ),
  };
};

/** IMDb's dialect shows in its `\N`, or in a field that opens a quote and does not close it as CSV would. */
function formatOf(opening: string): ContractDeclaration['format'] {
  if (/^\s*(\[\s*|(#|\/\/).*\s+)?\{/.test(opening)) return 'jsonl';
  const rows = opening
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split('\t'));
  const isTabbed = rows.every(({ length }) => length > 1 && length === rows[0]?.length);
  const isRaw = (cell: string): boolean => cell === '\\N' || (cell.startsWith('"') && !/^"([^"]|"")*"$/.test(cell));
  return isTabbed && rows.some((row) => row.some(isRaw)) ? 'imdb' : 'csv';
}

function flatten(object: JsonObject, prefix = '', depth = 1): [string, unknown][] {
  return Object.entries(object).flatMap(([name, value]) =>
    isObject(value) && depth < MAX_NESTING ? flatten(value, `${prefix}${name}.`, depth + 1) : [[prefix + name, value]],
  );
}

export async function readTable(path: string, name: string): Promise<Table> {
  const blocks = (): AsyncIterable<Buffer> => lineBlocks(readChunks(path, name), name);
  let opening = '';
  for await (const block of blocks()) {
    opening += block.toString();
    if (opening.length > 64 * 1024) break;
  }
  const format = formatOf(opening);

  async function* jsonRows(): Table['rows'] {
    for await (const { object } of readJsonLines(blocks(), name)) if (object) yield new Map(flatten(object));
  }

  async function* delimitedRows(): Table['rows'] {
    const choose: HeaderChoice = (readings) => {
      const choice = format === 'imdb' ? { delimiter: '\t', header: 0 } : guessHeader(readings);
      table.delimiter = choice.delimiter;
      if (format === 'csv' && choice.delimiter === '\t') table.format = 'tsv';
      return { ...choice, isQuoted: format !== 'imdb' };
    };
    let headings: string[] | undefined;
    for await (const { fields } of readCsv(blocks(), name, choose)) {
      if (countFilled(fields) === 0) continue;
      if (!headings) {
        headings = fields.map((field) => field.trim());
        const twin = headings.find((heading, at, all) => heading && all.indexOf(heading) < at);
        if (twin) throw new BadFile(name, `the header has the column ${twin} twice, or the file has no header`);
      } else if (fields.length >= headings.length && countFilled(fields.slice(headings.length)) === 0) {
        yield new Map(headings.flatMap((heading, at) => (heading ? [[heading, fields[at]]] : [])));
      }
    }
  }

  const table: Table = { format, rows: format === 'jsonl' ? jsonRows() : delimitedRows() };
  return table;
}
