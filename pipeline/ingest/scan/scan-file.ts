import type { TableFile, TableOptions } from '../../../tables/table.ts';
import { TableError } from '../../../tables/table-error.ts';
import type { Contract, FileFormat } from '../../sources/contract.ts';
import { BadFile } from '../bad-file.ts';
import { collectBuffers } from '../collect-buffers.ts';
import { scanDumpFile } from './dump/scan-dump.ts';
import { scanCopy } from './own/scan-copy.ts';
import { scanJson } from './own/scan-json.ts';
import { scanTable } from './own/scan-table.ts';
import type { ScanJob } from './scan-job.ts';
import { Tally } from './tally.ts';

type Scanner = (file: TableFile, options: TableOptions, job: ScanJob) => AsyncGenerator<Buffer>;

const SCANNERS: Record<FileFormat, Scanner> = {
  imdb: scanDumpFile,
  csv: scanTable,
  tsv: scanTable,
  xlsx: scanTable,
  json: scanJson,
  jsonl: scanJson,
  pages: scanJson,
  answers: scanJson,
  copy: scanCopy,
};

const ADVICE = {
  encoding: 'set encoding in its contract, such as windows-1252 or utf-16le, or save it as UTF-8',
  entry: 'set entry in its contract',
  sheet: 'set sheet in its contract',
  rows: 'set rows in its contract to the path of the array',
};

/** A file's rows in COPY's binary format. The job's tally says what became of the rest. */
export async function* scanFile(
  path: string,
  job: ScanJob,
  { follow, onProgress }: Pick<TableFile, 'follow'> & { onProgress?(bytesRead: number): void } = {},
): AsyncGenerator<Buffer> {
  const { name, format, entry, sheet, encoding, rows, header, builtIn } = job.contract;
  const onChunk = (chunk: Buffer, bytesRead: number): void => {
    collectBuffers(chunk);
    onProgress?.(bytesRead);
  };
  const scan = format === 'imdb' && header === false ? scanTable : SCANNERS[format];
  try {
    yield* scan({ name, content: path, follow }, { entry, sheet, encoding, rows, onChunk }, job);
  } catch (cause) {
    if (!(cause instanceof TableError)) throw cause;
    const advice = cause.option && !builtIn ? `: ${ADVICE[cause.option]}` : '';
    throw new BadFile(name, cause.message + advice, { cause });
  }
}

/** Fails as a scan would on a file that is empty, is a web page or lacks a column, having read only its start. */
export async function checkHeader(path: string, contract: Contract): Promise<void> {
  for await (const _ of scanFile(path, { contract, tally: new Tally(path), scope: null, isKept: false })) break;
}
