import { readOpening } from '../../../../tables/content.ts';
import { openingText } from '../../../../tables/format.ts';
import { cellOf, fieldOf, jsonOf } from '../../../../tables/json.ts';
import { readJsonRows } from '../../../../tables/json-rows.ts';
import type { TableFile, TableOptions } from '../../../../tables/table.ts';
import { TableError } from '../../../../tables/table-error.ts';
import type { Contract } from '../../../sources/contract.ts';
import { Row } from '../rows/row.ts';
import { RowSink } from '../rows/row-sink.ts';
import type { ScanJob } from '../scan-job.ts';

/** Whether the file holds only what is new, or only what has been asked so far. That may be few rows, or none. */
const isPart = ({ format, since, command, mode }: Contract): boolean =>
  format === 'answers' || Boolean(since) || (Boolean(command) && mode !== 'replace');

async function checkOpening(file: TableFile, options: TableOptions, { contract, isKept }: ScanJob): Promise<void> {
  const { format } = contract;
  const opening = await readOpening(file, options);
  if (opening.length === 0 && (format === 'pages' || isPart(contract) || isKept)) return;
  const text = await openingText(opening, options.encoding);
  if (format === 'jsonl' && /^\s*(\[|\{\s*\n)/.test(text)) {
    throw new TableError('the file is JSON, not JSON Lines: set format: json in its contract');
  }
}

/** Scans a JSON document or JSON Lines, in which an API's rows are kept too. */
export async function* scanJson(file: TableFile, options: TableOptions, job: ScanJob): AsyncGenerator<Buffer> {
  const { contract, tally, isKept } = job;
  const { columns, format } = contract;
  await checkOpening(file, options, job);
  const sink = new RowSink(contract, { places: columns.map((_, at) => at), width: columns.length }, tally);
  const row = new Row();
  const unseen = new Set(columns);
  const declared = new Set(columns.flatMap(({ field }) => [field, field.split('.')[0]]));
  let [hasRows, hasOtherFields] = [false, false];
  for await (const batch of readJsonRows(file, { ...options, format: format === 'json' ? 'json' : 'jsonl' })) {
    for (const found of batch) {
      const { line, object } = found;
      hasRows = true;
      if (!object) {
        tally.reject(line, 'is not a JSON object in UTF-8', found.text);
        continue;
      }
      hasOtherFields ||= Object.keys(object).some((field) => !declared.has(field));
      const cells = columns.map((column) => {
        const value = fieldOf(object, column.field);
        if (value !== undefined) unseen.delete(column);
        return column.type === 'json' ? jsonOf(value) : cellOf(value).trim();
      });
      row.line = line;
      row.setFields(cells);
      sink.add(row);
      if (sink.isFull) yield sink.take();
    }
  }
  // With no header to go by, a field that no row has is taken for renamed when another has appeared. A few rows may
  // all lack an optional one by chance.
  const mayLackFields = isKept || isPart(contract) || !hasOtherFields;
  const missing = [...unseen].filter(({ required }) => hasRows && (required || !mayLackFields));
  if (missing.length > 0) {
    const fields = missing.map(({ field }) => field).join(', ');
    throw new TableError(`a column is missing or renamed: no line has the field ${fields}`);
  }
  yield sink.finish();
}
