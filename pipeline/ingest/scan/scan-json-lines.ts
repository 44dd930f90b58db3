import { BadFile } from '../bad-file.ts';
import { cellOf, fieldOf, jsonOf, readJsonLines } from './read-json-lines.ts';
import { Row } from './row.ts';
import { RowSink } from './row-sink.ts';
import type { ScanJob } from './scan-dump.ts';

export async function* scanJsonLines(blocks: AsyncIterable<Buffer>, job: ScanJob): AsyncGenerator<Buffer> {
  const { contract, tally, isKept } = job;
  const { columns } = contract;
  const sink = new RowSink(contract, { places: columns.map((_, at) => at), width: columns.length }, tally);
  const row = new Row();
  const unseen = new Set(columns);
  const declared = new Set(columns.flatMap(({ field }) => [field, field.split('.')[0]]));
  let hasOtherFields = false;
  for await (const { line, text, object } of readJsonLines(blocks, contract.name)) {
    if (!object) {
      tally.reject(line, 'is not a JSON object in UTF-8', text);
      continue;
    }
    hasOtherFields ||= Object.keys(object).some((field) => !declared.has(field));
    const cells = columns.map((column) => {
      const value = fieldOf(object, column.field);
      if (value !== undefined) unseen.delete(column);
      return column.type === 'json' ? jsonOf(value) : cellOf(value);
    });
    row.line = line;
    row.setFields(cells);
    sink.add(row);
    if (sink.isFull) yield sink.take();
  }
  if (tally.counts.read === 0) throw new BadFile(contract.name, 'the file is empty');
  // With no header to go by, a field that no line has is taken for renamed when another has appeared.
  const missing = [...unseen].filter(({ required }) => required || (hasOtherFields && !isKept));
  if (missing.length > 0) {
    const fields = missing.map(({ field }) => field).join(', ');
    throw new BadFile(contract.name, `a column is missing or renamed: no line has the field ${fields}`);
  }
  yield sink.take();
}
