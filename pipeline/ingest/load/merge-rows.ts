import type pg from 'pg';
import { countOf } from '../../../core/format.ts';
import { castOf } from '../../sources/column-types.ts';
import type { Contract } from '../../sources/contract.ts';
import type { StepContext } from '../../step.ts';
import { MAX_REJECTS_KEPT, type Tally } from '../scan/tally.ts';
import { copyRows } from './copy-rows.ts';
import { stagingTable } from './staging-table.ts';

interface Merge {
  client: pg.ClientBase;
  contract: Contract;
  tally: Tally;
  context: StepContext;
}

// Its name is one that no column of a contract can have.
const LINE = '"line number"';

/** Some columns of `incoming` or `staged` as their declared types, so that 9 comes before 10 and 1.0 equals 1. */
const typed = ({ columns }: Contract, table: 'incoming' | 'staged', names: (string | undefined)[]): string =>
  columns.flatMap((column) => (names.includes(column.name) ? [`${table}.${castOf(column)}`] : [])).join(', ');

const sameKey = (contract: Contract): string =>
  `(${typed(contract, 'staged', contract.key)}) = (${typed(contract, 'incoming', contract.key)})`;

const isStaged = (contract: Contract): string =>
  `exists (select from ${stagingTable(contract)} as staged where ${sameKey(contract)})`;

const columnsOf = ({ columns }: Contract): string => columns.map(({ name }) => `"${name}"`).join(', ');

/** Compared as text, in which one null equals another. */
const isRepeated = (contract: Contract): string =>
  `row(${columnsOf(contract)})::text in (select row(staged.*)::text from ${stagingTable(contract)} as staged)`;

const repeatsKey = (contract: Contract, winner: 'first' | 'last'): string => `${LINE} in (
  select ${LINE} from (
    select ${LINE}, row_number() over (
      partition by ${typed(contract, 'incoming', contract.key)} order by ${LINE} ${winner === 'last' ? 'desc' : ''}
    ) as turn from incoming
  ) as turns where turn > 1
)`;

async function skip({ client, tally }: Merge, condition: string): Promise<number> {
  const skipped = (await client.query(`delete from incoming where ${condition}`)).rowCount ?? 0;
  tally.loaded -= skipped;
  tally.outOfScope += skipped;
  return skipped;
}

async function rejectDuplicates({ client, contract, tally }: Merge, condition: string): Promise<void> {
  const cells = contract.columns.slice(0, 50).map(({ name }) => `"${name}"`);
  const { rows } = await client.query<{ line: number; text: string; total: number }>(
    `with gone as (delete from incoming where ${condition} returning *)
     select ${LINE} as line, left(concat_ws(E'\\t', ${cells.join(', ')}), 250) as text, count(*) over () as total
     from gone order by 1 limit ${MAX_REJECTS_KEPT}`,
  );
  const total = rows[0]?.total ?? 0;
  for (const { line, text } of rows) tally.rejectDuplicate(line, contract, text);
  tally.loaded -= total;
  tally.rejected += total - rows.length;
  tally.duplicates += total - rows.length;
}

/** Skips the rows that are not past the watermark. A key can tell that a row at the watermark itself is new. */
async function skipOldRows(merge: Merge): Promise<void> {
  const { contract, context, tally } = merge;
  const mark = typed(contract, 'incoming', [contract.watermark]);
  const highest = `(select ${typed(contract, 'staged', [contract.watermark])}
    from ${stagingTable(contract)} as staged order by 1 desc limit 1)`;
  const hasKey = contract.key.length > 0;
  await skip(merge, `${mark} <= ${highest} and ${hasKey ? isStaged(contract) : isRepeated(contract)}`);
  const late = await skip(merge, `${mark} ${hasKey ? '<' : '<='} ${highest}`);
  if (late === 0) return;
  const cause = `${contract.watermark} is not past the highest already loaded; mode upsert takes rows of any age`;
  context.log('warn', `${contract.name}: skipped ${countOf(late, 'new row')} of ${tally.file}, as ${cause}.`);
}

/** Adds one file of a user's source to its staging table, as the contract's mode and key say. */
export async function mergeRows(merge: Merge, scan: AsyncIterable<Buffer>): Promise<void> {
  const { client, contract } = merge;
  const table = stagingTable(contract);
  await client.query(`create temporary table incoming (like ${table}, ${LINE} integer)`);
  await copyRows(client, 'incoming', scan);
  await client.query(`analyze incoming, ${table}`);

  if (contract.mode === 'append') await skipOldRows(merge);
  if (contract.mode === 'upsert') {
    await skip(merge, repeatsKey(contract, 'last'));
    await client.query(`delete from ${table} as staged using incoming where ${sameKey(contract)}`);
  } else if (contract.key.length > 0) {
    await rejectDuplicates(merge, isStaged(contract));
    await rejectDuplicates(merge, repeatsKey(contract, 'first'));
  }
  await client.query(`insert into ${table} select ${columnsOf(contract)} from incoming order by ${LINE}`);
  await client.query('drop table incoming');
}

/** A table's row count, and a checksum that does not depend on the order in which its rows came. */
export async function measureTable(client: pg.ClientBase, table: string): Promise<{ rows: number; checksum: string }> {
  const { rows } = await client.query(
    `select count(*) as rows, concat(sum(hashtextextended(row(staged.*)::text, 0))) as checksum from ${table} as staged`,
  );
  return rows[0];
}
