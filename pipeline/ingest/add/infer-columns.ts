import { parseId } from '../../../core/ids.ts';
import { type ContractDeclaration, MAX_COLUMNS, SYSTEM_COLUMNS } from '../../sources/contract.ts';
import { BadFile } from '../bad-file.ts';
import { cellOf } from '../scan/read-json-lines.ts';
import type { SampledColumn } from './infer-key.ts';
import { TypeGuess } from './infer-type.ts';
import { readTable } from './read-table.ts';
import { sqlNameOf } from './sql-name.ts';

export interface Inference {
  format: ContractDeclaration['format'];
  rows: number;
  columns: SampledColumn[];
  /** What could not be settled, for the user to. */
  notes: string[];
  /** Why a column that nearly has a type stays text, by its name. */
  doubts: Map<string, string>;
}

/** Types are judged on every row. The key needs its values in memory, so it is judged on this many cells. */
const SAMPLE_CELLS = 500_000;

function columnNameOf(field: string, taken: SampledColumn[]): string {
  const plain = sqlNameOf(field, 50) || `column_${taken.length + 1}`;
  const name = /^\d/.test(plain) || SYSTEM_COLUMNS.includes(plain) ? `column_${plain}` : plain;
  return taken.some((column) => column.name === name) ? `${name}_${taken.length + 1}` : name;
}

export async function inferColumns(path: string, fileName: string): Promise<Inference> {
  const table = await readTable(path, fileName);
  const guesses = new Map<string, TypeGuess>();
  const sample: Map<string, unknown>[] = [];
  let rows = 0;
  for await (const row of table.rows) {
    if (rows++ * guesses.size < SAMPLE_CELLS) sample.push(row);
    for (const [field, value] of row) {
      const guess = guesses.get(field) ?? new TypeGuess();
      guesses.set(field, guess);
      guess.add(value, table.format === 'jsonl');
    }
    if (guesses.size > MAX_COLUMNS) throw new BadFile(fileName, `the file has over ${MAX_COLUMNS} columns`);
  }
  if (guesses.size === 0) throw new BadFile(fileName, 'the file has no rows from which to tell its columns');
  if ([...guesses.keys()].some(parseId))
    throw new BadFile(fileName, 'the file needs a first line that names its columns');

  const columns: SampledColumn[] = [];
  const doubts = new Map<string, string>();
  const notes = rows > sample.length ? [`The key was checked on the first ${sample.length} rows only.`] : [];
  for (const [field, guess] of guesses) {
    const name = columnNameOf(field, columns);
    const { typing, doubt } = guess.decide(table.delimiter);
    const values = sample.map((row) => cellOf(row.get(field)).trim());
    columns.push({ name, ...(field !== name && { field }), ...typing, values });
    if (doubt) doubts.set(name, doubt);
  }
  for (const [name, doubt] of doubts) notes.push(`${name} stays text, since ${doubt}.`);
  return { format: table.format, rows, columns, notes, doubts };
}
