export interface TableFile {
  name: string;
  /** Its path, or its bytes. */
  content: string | Uint8Array;
  /** For a file that is still being written: reads it from its start, and ends only when the file is whole. */
  follow?(): AsyncIterable<Buffer>;
}

/** `imdb` is tab-separated with no quoting, and `\N` for null. */
export type Format = 'imdb' | 'csv' | 'tsv' | 'jsonl' | 'json' | 'xlsx';

/** How much a row looks like the header that the caller expects; 0 when it could not be. */
export type HeaderScore = (cells: string[]) => number;

export interface TableOptions {
  /** Found from the content when it is left out. A workbook and delimited text stand in for each other. */
  format?: Format;
  /** Which file of a ZIP archive. */
  entry?: string;
  sheet?: string;
  encoding?: string;
  /** The path to the array of rows in a JSON document. */
  rows?: string;
  /** Whether there is a header, or how to know it. Without this, it is told from the rows under it. */
  header?: boolean | HeaderScore;
  /** The most that the content may hold once it is unpacked. */
  maxBytes?: number;
  /** Called with each chunk of content, and with how many of the file's own bytes have been read. */
  onChunk?(chunk: Buffer, bytesRead: number): void;
}

export interface Row {
  /** Where it starts: a line of text, a row of a sheet, or a place in a JSON array. */
  line: number;
  /** Trimmed, and without empty ones at the end. There may be fewer or more than the table has headings. */
  cells: string[];
  /** In JSON, what each cell was before it became text. */
  values?: unknown[];
}

export interface Table {
  format: Format;
  delimiter?: string;
  /** The sheet that was chosen, among several. */
  sheet?: string;
  /** Where the rows were found, in a JSON document that is not itself their array. */
  rowsPath?: string;
  hasHeader: boolean;
  /** In JSON, the paths of the fields, which grow in number when a later row has a new one. */
  headings: string[];
  /** The lines that hold something but are no row. It is complete once the rows have been read. */
  skipped: number[];
  /** In batches, without blank rows. */
  rows: AsyncIterable<Row[]>;
}
