import { pipeline } from 'node:stream';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { BadFile } from '../bad-file.ts';
import { emptyFile, refuseWebPage } from './header.ts';
import { MAX_LINE_BYTES } from './line-blocks.ts';

export interface CsvRecord {
  line: number;
  fields: string[];
}

/** The first records of a file, as one delimiter would cut them. */
export interface Reading {
  delimiter: string;
  records: string[][];
}

interface Choice {
  delimiter: string;
  /** How many records lie above the header. */
  header: number;
  isQuoted?: boolean;
}

export type HeaderChoice = (readings: Reading[]) => Choice;

const DELIMITERS = [',', ';', '\t', '|'];
const OPENING_RECORDS = 50;
const DIALECT = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_quotes: true,
  relax_column_count: true,
  max_record_size: MAX_LINE_BYTES,
} satisfies Options;

async function* decode(blocks: AsyncIterable<Buffer>, source: string): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  for await (const block of blocks) {
    try {
      yield decoder.decode(block, { stream: true });
    } catch (cause) {
      throw new BadFile(source, 'the file is not UTF-8 text: in a spreadsheet, save it as "CSV UTF-8"', { cause });
    }
  }
}

async function readOpening(texts: AsyncIterator<string>): Promise<string> {
  let opening = '';
  for (let next = await texts.next(); !next.done; next = await texts.next()) {
    opening += next.value;
    if (opening.length > 64 * 1024) break;
  }
  return opening;
}

/**
 * A delimited file's header, then its other records. The delimiter is found for each file, since next year's may be
 * saved on another computer. Lines above the header are skipped.
 */
export async function* readCsv(
  blocks: AsyncIterable<Buffer>,
  source: string,
  choose: HeaderChoice,
): AsyncGenerator<CsvRecord> {
  const texts = decode(blocks, source);
  try {
    const opening = await readOpening(texts);
    if (!opening.trim()) throw emptyFile(source);
    refuseWebPage(source, opening);
    const sample = { ...DIALECT, to: OPENING_RECORDS, skip_records_with_error: true };
    const readings = DELIMITERS.map((delimiter) => ({
      delimiter,
      records: parseAll(opening, { ...sample, delimiter }),
    }));
    yield* parseRecords(opening, texts, source, choose(readings));
  } finally {
    await texts.return(null);
  }
}

/** To allow `The "Best" Film`, the parser lets a quote that was left open run on to one in a later row. */
const hasSwallowedLines = (field: string): boolean =>
  field.startsWith('"') && field.includes('\n') && field.split('"').length % 2 === 0;

async function* parseRecords(
  opening: string,
  rest: AsyncIterable<string>,
  source: string,
  { delimiter, header, isQuoted = true }: Choice,
): AsyncGenerator<CsvRecord> {
  async function* whole(): AsyncGenerator<string> {
    yield opening;
    yield* rest;
  }
  // Lines are counted here because the parser counts a quoted CRLF as two, and runs ahead of its reader.
  let nextLine = 1;
  const unclosedQuote = (): BadFile => new BadFile(source, `a quote that opens on line ${nextLine} is never closed`);
  const starts = new WeakMap<string[], number>();
  const locate = (fields: string[]): string[] => {
    if (fields.some(hasSwallowedLines)) throw unclosedQuote();
    starts.set(fields, nextLine);
    nextLine += fields.reduce((lines, field) => lines + (field.match(/\r\n?|\n/g)?.length ?? 0), 1);
    return fields;
  };
  const parser = parse({ ...DIALECT, delimiter, quote: isQuoted && '"', ltrim: delimiter !== '\t', on_record: locate });
  let index = 0;
  try {
    for await (const fields of pipeline(whole(), parser, () => {})) {
      if (index++ >= header) yield { line: starts.get(fields) ?? 0, fields };
    }
  } catch (cause) {
    throw cause instanceof CsvError ? unclosedQuote() : cause;
  }
}
