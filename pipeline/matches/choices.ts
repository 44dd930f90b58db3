import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { tidyName } from '../../matching/readings.ts';
import { readIds } from '../../tables/ids.ts';
import { readTable } from '../../tables/read-table.ts';
import { TableError } from '../../tables/table-error.ts';
import type { Contract } from '../sources/contract.ts';

export const CHOICE_HEADINGS = ['name', 'year', 'title_id'];

/** By `choiceKey`, the key of the title that the user chose for a name and year, or null for none. */
export type Choices = Map<string, number | null>;

export const choicesFileOf = ({ file, name }: Contract): string => join(dirname(file), `${name}.choices.csv`);

export const choiceKey = (name: string, year: number | null): string =>
  `${tidyName(name).toLowerCase()}${year === null ? '' : ` (${year})`}`;

async function parseChoices(file: string): Promise<Choices> {
  const table = await readTable({ name: file, content: file }, { header: true });
  const headings = table.headings.map((heading) => heading.toLowerCase().replace(' ', '_'));
  const columns = CHOICE_HEADINGS.map((heading) => headings.indexOf(heading));
  if (columns.includes(-1)) throw new TableError(`its header must be ${CHOICE_HEADINGS.join(',')}`);

  const choices: Choices = new Map();
  for await (const rows of table.rows) {
    for (const { line, cells } of rows) {
      const [name = '', year = '', title = ''] = columns.map((column) => cells[column]);
      const [key = null, second] = readIds(title, 'title', true);
      if (!/^(\d{4}(\.0+)?)?$/.test(year)) throw new TableError(`line ${line} needs a year of four digits, or none`);
      if (second || (key === null && title.toLowerCase() !== 'none')) {
        throw new TableError(`line ${line} needs one id such as tt0133093 under title_id, or the word none`);
      }
      const row = choiceKey(name, year ? Number(year) : null);
      if (choices.has(row) && choices.get(row) !== key) throw new TableError(`line ${line} contradicts an earlier one`);
      choices.set(row, key);
    }
  }
  return choices;
}

/** What the user has settled by hand, in a file beside the contract. */
export async function readChoices(contract: Contract): Promise<Choices> {
  const file = choicesFileOf(contract);
  if (!existsSync(file)) return new Map();
  return parseChoices(file).catch((cause: unknown) => {
    throw cause instanceof TableError ? new Error(`${file} is not valid: ${cause.message}.`, { cause }) : cause;
  });
}
