import { isUtf8 } from 'node:buffer';
import type { Contract } from '../../sources/contract.ts';
import { BadFile } from '../bad-file.ts';
import { findNewline, NEWLINE, RETURN } from './bytes.ts';
import { emptyFile, type Layout, matchHeader } from './header.ts';
import { keyCheck } from './key-check.ts';
import { Row } from './row.ts';
import { RowSink } from './row-sink.ts';
import { isIdScope, outOfScopeTest, prefixOf, type Scope } from './scope.ts';
import { lineSkipper } from './skip-lines.ts';
import type { Tally } from './tally.ts';

export interface ScanJob {
  contract: Contract;
  tally: Tally;
  /** Null for a user's source, whose rows are all in scope. */
  scope: Scope | null;
  /** Whether the file was loaded before the latest one, perhaps under an older contract. */
  isKept: boolean;
}

function readHeader({ contract, isKept }: ScanJob, line: Buffer): Layout {
  if (!isUtf8(line) || line.includes(0)) {
    throw new BadFile(contract.name, 'the file is neither UTF-8 text nor gzip: unpack it, or save it as UTF-8');
  }
  if (line.includes(RETURN)) {
    throw new BadFile(contract.name, 'its lines end in a carriage return alone: save it with LF or CRLF line ends');
  }
  return matchHeader(contract, new TextDecoder().decode(line).split('\t'), isKept);
}

/** Returns the function that scans each block of lines after the header, and gives the rows for COPY. */
function blockScanner({ contract, scope, tally }: ScanJob, layout: Layout, row: Row): (block: Buffer) => Buffer {
  const sink = new RowSink(contract, layout, tally, scope && keyCheck(contract, layout, scope));
  const isOutOfScope = scope ? outOfScopeTest(contract, layout, scope, tally) : () => false;
  const lead = contract.columns[layout.places.indexOf(0)];
  const skip = lead && isIdScope(lead) && scope?.among && lineSkipper(prefixOf(lead), scope.among, tally);
  return (block) => {
    const { length } = block;
    const view = new DataView(block.buffer, block.byteOffset, length);
    for (let start = 0; start < length; ) {
      if (skip) {
        const { outOfScope } = tally;
        start = skip(block, view, start);
        row.line += tally.outOfScope - outOfScope;
        if (start === length) break;
      }
      const newline = findNewline(view, start, length);
      row.line++;
      row.setLine(block, start, newline);
      start = newline + 1;
      if (row.isBlank()) continue;
      if (isOutOfScope(row)) tally.outOfScope++;
      else sink.add(row);
    }
    return sink.take();
  };
}

/** Scans a file in IMDb's dialect, where a tab always ends a field and a newline always ends a row. */
export async function* scanDump(blocks: AsyncIterable<Buffer>, job: ScanJob): AsyncGenerator<Buffer> {
  const row = new Row();
  let scanBlock: ((block: Buffer) => Buffer) | undefined;
  for await (let block of blocks) {
    while (!scanBlock && block.length > 0) {
      const newline = block.indexOf(NEWLINE);
      row.line++;
      row.setLine(block, 0, newline);
      if (row.content.toString().trim()) scanBlock = blockScanner(job, readHeader(job, row.content), row);
      block = block.subarray(newline + 1);
    }
    if (scanBlock) yield scanBlock(block);
  }
  if (!scanBlock) throw emptyFile(job.contract.name);
}
