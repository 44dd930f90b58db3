import type { Contract } from '../../sources/contract.ts';
import { matchHeader, placesOf } from './header.ts';
import { type HeaderChoice, readCsv } from './read-csv.ts';
import { Row } from './row.ts';
import { RowSink } from './row-sink.ts';
import type { ScanJob } from './scan-dump.ts';

/** The header is the first record that has the most of the contract's columns; failing any, the widest. */
const headerOf =
  ({ columns }: Contract): HeaderChoice =>
  (readings) => {
    const candidates = readings.flatMap(({ delimiter, records }) =>
      records.map((record, header) => {
        const found = columns.filter((column) => placesOf(column, record).length > 0).length;
        return { delimiter, header, found, width: record.length };
      }),
    );
    const [best] = candidates.sort((a, b) => b.found - a.found || b.width - a.width);
    return best ?? { delimiter: ',', header: 0 };
  };

export async function* scanCsv(blocks: AsyncIterable<Buffer>, job: ScanJob): AsyncGenerator<Buffer> {
  const { contract, tally, isKept } = job;
  const row = new Row();
  let sink: RowSink | undefined;
  let width = 0;
  for await (const { line, fields } of readCsv(blocks, contract.name, headerOf(contract))) {
    if (!sink) {
      sink = new RowSink(contract, matchHeader(contract, fields, isKept), tally);
      width = fields.length;
      continue;
    }
    // Spreadsheets pad rows with empty cells.
    while (fields.length > width && fields.at(-1) === '') fields.pop();
    row.line = line;
    row.setFields(fields);
    if (!row.isBlank()) sink.add(row);
    if (sink.isFull) yield sink.take();
  }
  if (sink) yield sink.take();
}
