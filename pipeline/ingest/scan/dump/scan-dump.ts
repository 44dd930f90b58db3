import { isUtf8 } from 'node:buffer';
import { notText, readOpening, readUtf8 } from '../../../../tables/content.ts';
import { openingText } from '../../../../tables/format.ts';
import { lineBlocks, NEWLINE } from '../../../../tables/line-blocks.ts';
import type { TableFile, TableOptions } from '../../../../tables/table.ts';
import { emptyFile, TableError } from '../../../../tables/table-error.ts';
import { type Layout, matchHeader } from '../header.ts';
import { findNewline, RETURN } from '../rows/bytes.ts';
import { Row } from '../rows/row.ts';
import { RowSink } from '../rows/row-sink.ts';
import type { ScanJob } from '../scan-job.ts';
import { isIdScope, outOfScopeTest, prefixOf } from '../scope.ts';
import { keyCheck } from './key-check.ts';
import { lineSkipper } from './skip-lines.ts';

function readHeader({ contract, isKept }: ScanJob, line: Buffer): Layout {
  if (!isUtf8(line)) throw notText();
  if (line.includes(RETURN)) {
    throw new TableError('its lines end in a carriage return alone: save it with LF or CRLF line ends');
  }
  return matchHeader(contract, new TextDecoder().decode(line).split('\t'), isKept);
}

/** Returns the function that scans each block of lines after the header, and gives the rows for COPY. */
function blockScanner(
  { contract, scope, tally }: ScanJob,
  layout: Layout,
  row: Row,
  sink: RowSink,
): (block: Buffer) => Buffer {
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
  const { contract, scope, tally } = job;
  const row = new Row();
  let sink: RowSink | undefined;
  let scanBlock: ((block: Buffer) => Buffer) | undefined;
  for await (let block of blocks) {
    while (!scanBlock && block.length > 0) {
      const newline = block.indexOf(NEWLINE);
      row.line++;
      row.setLine(block, 0, newline);
      block = block.subarray(newline + 1);
      if (!row.content.toString().trim()) continue;
      const layout = readHeader(job, row.content);
      sink = new RowSink(contract, layout, tally, scope && keyCheck(contract, layout, scope));
      scanBlock = blockScanner(job, layout, row, sink);
    }
    if (scanBlock) yield scanBlock(block);
  }
  if (!sink) throw emptyFile();
  yield sink.finish();
}

export async function* scanDumpFile(file: TableFile, options: TableOptions, job: ScanJob): AsyncGenerator<Buffer> {
  await openingText(await readOpening(file, options), options.encoding);
  yield* scanDump(lineBlocks(readUtf8(file, options)), job);
}
