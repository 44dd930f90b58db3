import { formatCount } from '../../../core/format.ts';
import type { Row, Table } from '../../../tables/table.ts';
import { TableError } from '../../../tables/table-error.ts';
import { MAX_COLUMNS, SYSTEM_COLUMNS } from '../../sources/contract.ts';
import type { SourceColumn } from '../collect/database/source-database.ts';
import { unheadedField } from '../scan/header.ts';
import { describeLongRows, describeSkipped } from '../scan/tally.ts';
import type { SampledColumn } from './infer-key.ts';
import { TypeGuess, type Verdict } from './infer-type.ts';
import { sqlNameOf } from './sql-name.ts';

export interface Inference {
  rows: number;
  columns: SampledColumn[];
  /** What the user should check. */
  notes: string[];
  /** Why a column that nearly has a type stays text, by its name. */
  doubts: Map<string, string>;
}

/** Types are judged on every row. The key needs its values in memory, so it is judged on this many cells. */
const SAMPLE_CELLS = 500_000;

function columnNameOf(field: string, taken: SampledColumn[]): string {
  const plain = sqlNameOf(field, 50) || unheadedField(taken.length);
  const name = /^\d/.test(plain) || SYSTEM_COLUMNS.includes(plain) ? `column_${plain}` : plain;
  return taken.some((column) => column.name === name) ? `${name}_${taken.length + 1}` : name;
}

/** A database's own type holds, except that it has none for IMDb's ids. */
function verdictOn(guess: TypeGuess, table: Table, declared: SourceColumn | undefined): Verdict {
  const verdict = guess.decide(table.delimiter);
  return declared?.type && !/^(title|person)_id/.test(verdict.typing.type)
    ? { typing: { type: declared.type } }
    : verdict;
}

/** An unnamed column that is empty or is a data frame's index, or a JSON field that is null where others have an object. */
function isNoColumn(
  { headings, hasHeader, format }: Table,
  place: number,
  guess: TypeGuess,
  values: string[],
): boolean {
  const heading = headings[place];
  if (heading)
    return guess.isEmpty && format.startsWith('json') && headings.some((other) => other.startsWith(`${heading}.`));
  return (
    guess.isEmpty ||
    (hasHeader &&
      place === 0 &&
      values.every((value, row) => Number(value) - Number(values[0]) === row && Number(values[0]) <= 1))
  );
}

/** `declared` has a database's own word on each column, in the table's order. */
export async function inferColumns(table: Table, declared: SourceColumn[] = []): Promise<Inference> {
  const { headings, hasHeader } = table;
  const twin = headings.find((heading, at) => heading && headings.indexOf(heading) < at);
  if (twin) throw new TableError(`the header has the column ${twin} twice`);
  const guesses: TypeGuess[] = [];
  const sample: string[][] = [];
  const long = { count: 0, firstLine: 0 };
  let rows = 0;
  let last: Row | undefined;
  const widen = (width: number): void => {
    if (width > MAX_COLUMNS) throw new TableError(`it has over ${MAX_COLUMNS} columns`);
    while (guesses.length < width) guesses.push(new TypeGuess(headings[guesses.length] ?? ''));
  };
  for await (const batch of table.rows) {
    last = batch.at(-1) ?? last;
    for (const { line, cells, values } of batch) {
      if (rows++ * guesses.length < SAMPLE_CELLS) sample.push(cells);
      if (hasHeader && cells.length > headings.length && long.count++ === 0) long.firstLine = line;
      widen(cells.length);
      for (const [place, cell] of cells.entries()) {
        guesses[place]?.add(cell, typeof values?.[place] === 'string' || Boolean(declared[place]?.isText));
      }
    }
  }
  if (rows === 0 && declared.length === 0) throw new TableError('it has no rows from which to tell its columns');
  widen(headings.length);

  const columns: SampledColumn[] = [];
  const doubts = new Map<string, string>();
  const notes = describeSkipped(table.skipped);
  if (long.count > 0) notes.push(describeLongRows(long.count, long.firstLine));
  if (last && /^((grand )?totals?|sum|average):?$/i.test(last.cells.find(Boolean) ?? '')) {
    notes.push(`Line ${last.line} looks like a row of totals. It is loaded like any other, unless you delete it.`);
  }
  for (const [place, guess] of guesses.entries()) {
    const values = sample.map((cells) => cells[place] ?? '');
    if (isNoColumn(table, place, guess, values)) continue;
    const field = headings[place] || unheadedField(place);
    const name = columnNameOf(field, columns);
    const { typing, doubt, note } = verdictOn(guess, table, declared[place]);
    columns.push({
      name,
      ...(field !== name && { field }),
      ...typing,
      description: declared[place]?.description ?? '',
      values,
    });
    if (doubt) doubts.set(name, doubt);
    if (doubt) notes.push(`${name} stays text, since ${doubt}.`);
    if (note) notes.push(`${name} ${note}.`);
  }
  if (rows > sample.length) notes.push(`The key was checked on the first ${formatCount(sample.length)} rows only.`);
  return { rows, columns, notes, doubts };
}
