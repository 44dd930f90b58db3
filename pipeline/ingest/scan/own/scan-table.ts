import { DateOrderFinder, needsOrder } from '../../../../tables/dates.ts';
import { readTable } from '../../../../tables/read-table.ts';
import type { Table, TableFile, TableOptions } from '../../../../tables/table.ts';
import type { Column } from '../../../sources/contract.ts';
import { headerScoreOf, type Layout, layoutByPlace, matchHeader } from '../header.ts';
import { lacksDateOrder } from '../rows/read-value.ts';
import { Row } from '../rows/row.ts';
import { RowSink } from '../rows/row-sink.ts';
import type { ScanJob } from '../scan-job.ts';
import { describeSkipped } from '../tally.ts';

async function firstRowOf({ rows }: Table): Promise<string[]> {
  for await (const [first] of rows) if (first) return first.cells;
  return [];
}

/** A spreadsheet rewrites dates in its own country's order. All the dates of a column together usually show which. */
async function findDateOrder({ rows }: Table, place: number): Promise<Column['dateOrder']> {
  const finder = new DateOrderFinder<number>();
  for await (const batch of rows) for (const { line, cells } of batch) finder.add(cells[place] ?? '', line);
  return finder.order;
}

/** Scans delimited text or a workbook. */
export async function* scanTable(file: TableFile, options: TableOptions, job: ScanJob): AsyncGenerator<Buffer> {
  const { tally, isKept } = job;
  const contract = { ...job.contract, columns: job.contract.columns.map((column) => ({ ...column })) };
  const header = contract.header === false ? false : headerScoreOf(contract);
  const open = (): Promise<Table> =>
    readTable(file, { ...options, format: contract.format === 'imdb' ? 'imdb' : 'csv', header });
  const table = await open();
  // When no row has any of the columns, the first is what the user will take for the header.
  const layout: Layout = header
    ? matchHeader(contract, table.hasHeader ? table.headings : await firstRowOf(await open()), isKept)
    : layoutByPlace(contract);
  const unordered = new Set(contract.columns.filter(lacksDateOrder));
  const sink = new RowSink(contract, layout, tally);
  const row = new Row();
  for await (const batch of table.rows) {
    for (const column of unordered) {
      const place = layout.places[contract.columns.indexOf(column)] as number;
      if (!batch.some(({ cells }) => needsOrder(cells[place] ?? ''))) continue;
      unordered.delete(column);
      column.dateOrder = await findDateOrder(await open(), place);
    }
    for (const { line, cells } of batch) {
      row.line = line;
      row.setFields(cells);
      sink.add(row);
      if (sink.isFull) yield sink.take();
    }
  }
  tally.notes.push(...describeSkipped(table.skipped));
  yield sink.finish();
}
