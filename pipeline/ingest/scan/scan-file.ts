import type { Contract } from '../../sources/contract.ts';
import { lineBlocks } from './line-blocks.ts';
import { readChunks } from './read-chunks.ts';
import { scanCsv } from './scan-csv.ts';
import { type ScanJob, scanDump } from './scan-dump.ts';
import { scanJsonLines } from './scan-json-lines.ts';
import { Tally } from './tally.ts';

const SCANNERS = { imdb: scanDump, csv: scanCsv, tsv: scanCsv, jsonl: scanJsonLines };

/** A file's rows in COPY's binary format. The job's tally says what became of the rest. */
export function scanFile(path: string, job: ScanJob, onProgress?: (bytesRead: number) => void): AsyncGenerator<Buffer> {
  const { name, format } = job.contract;
  return SCANNERS[format as keyof typeof SCANNERS](lineBlocks(readChunks(path, name, onProgress), name), job);
}

/** Fails as a scan would on a file that is empty, is a web page or lacks a column, having read only its start. */
export async function checkHeader(path: string, contract: Contract): Promise<void> {
  for await (const _ of scanFile(path, { contract, tally: new Tally(path), scope: null, isKept: false })) break;
}
