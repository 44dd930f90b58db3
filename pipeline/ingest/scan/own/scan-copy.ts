import { readContent } from '../../../../tables/content.ts';
import { lineBlocks, NEWLINE } from '../../../../tables/line-blocks.ts';
import type { TableFile, TableOptions } from '../../../../tables/table.ts';
import { unescapeCopy } from '../../collect/database/copy-text.ts';
import { matchHeader } from '../header.ts';
import { BACKSLASH, Row } from '../rows/row.ts';
import { RowSink } from '../rows/row-sink.ts';
import type { ScanJob } from '../scan-job.ts';

/** Scans a database's rows. Only a line that has something escaped in it becomes a string. */
export async function* scanCopy(file: TableFile, options: TableOptions, job: ScanJob): AsyncGenerator<Buffer> {
  const { contract, tally, isKept } = job;
  const row = new Row();
  const fieldsOf = (line: Buffer): string[] => line.toString().split('\t').map(unescapeCopy);
  let sink: RowSink | undefined;
  for await (const block of lineBlocks(readContent(file, options))) {
    let backslash = block.indexOf(BACKSLASH);
    for (let start = 0; start < block.length; ) {
      const newline = block.indexOf(NEWLINE, start);
      row.line++;
      row.setLine(block, start, newline);
      start = newline + 1;
      if (!sink) {
        sink = new RowSink(contract, matchHeader(contract, fieldsOf(row.content), isKept), tally);
        continue;
      }
      if (backslash >= 0 && backslash < newline) {
        row.setFields(fieldsOf(row.content));
        backslash = block.indexOf(BACKSLASH, start);
      }
      sink.add(row);
    }
    if (sink) yield sink.take();
  }
}
