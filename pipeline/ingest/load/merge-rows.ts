import type pg from 'pg';
import { excerpt } from '../../../tables/table-error.ts';
import { castOf } from '../../sources/column-types.ts';
import type { Contract } from '../../sources/contract.ts';
import { MAX_REJECTS_KEPT, Tally } from '../scan/tally.ts';
import { copyRows } from './copy-rows.ts';
import { stagingTable } from './staging-table.ts';

/** The lines of a file that are to be merged. The others belong to other batches. */
export interface Lines {
  first: number;
  last: number;
  /** Lines from here on were added to the end of a file that had been loaded, so they cannot be old rows sent again. */
  firstGrown: number;
}

/** The tally of some of a file's lines. The rest count as out of scope, even if they are faulty. */
export class BatchTally extends Tally {
  readonly lines: Lines;
  /** The line on which the file's last row starts, and whether that row was rejected by the scan. */
  lastLine = 0;
  endsInReject = false;
  /** How many rows belong to other batches, and how many were rejected for what an earlier batch holds. */
  others = 0;
  conflicts = 0;

  constructor(file: string, lines: Lines) {
    super(file);
    this.lines = lines;
  }

  override reject(line: number, reason: string, row: Buffer | string): void {
    this.lastLine = Math.max(this.lastLine, line);
    if (line >= this.lines.first && line <= this.lines.last) {
      super.reject(line, reason, row);
    } else {
      this.others++;
      this.outOfScope++;
    }
  }
}

interface Merge {
  client: pg.ClientBase;
  contract: Contract;
  tally: BatchTally;
  /** Whether a row may replace one with a higher watermark. */
  mayGoBack: boolean;
  isFromWatermark: boolean;
}

// Its name is one that no column of a contract can have.
const LINE = '"line number"';

/** Some columns of `incoming` or `staged` as their declared types, so that 9 comes before 10 and 1.0 equals 1. */
const typed = ({ columns }: Contract, table: 'incoming' | 'staged', names?: (string | undefined)[]): string =>
  columns.flatMap((column) => (!names || names.includes(column.name) ? [`${table}.${castOf(column)}`] : [])).join(', ');

const sameKey = (contract: Contract): string =>
  `(${typed(contract, 'staged', contract.key)}) = (${typed(contract, 'incoming', contract.key)})`;

const isStaged = (contract: Contract, condition: string): string =>
  `exists (select from ${stagingTable(contract)} as staged where ${condition})`;

const columnsOf = ({ columns }: Contract): string => columns.map(({ name }) => `"${name}"`).join(', ');

/** A row as text, in which one null equals another. */
const wholeRow = (contract: Contract, table: 'incoming' | 'staged'): string => `row(${typed(contract, table)})::text`;

const repeatsKey = (contract: Contract, winner: 'first' | 'last', among = 'true'): string => `${LINE} in (
  select ${LINE} from (
    select ${LINE}, row_number() over (
      partition by ${typed(contract, 'incoming', contract.key)} order by ${LINE} ${winner === 'last' ? 'desc' : ''}
    ) as turn from incoming where ${among}
  ) as turns where turn > 1
)`;

async function skip({ client, tally }: Merge, condition: string): Promise<number> {
  const skipped = (await client.query(`delete from incoming where ${condition}`)).rowCount ?? 0;
  tally.loaded -= skipped;
  tally.outOfScope += skipped;
  return skipped;
}

async function reject({ client, contract, tally }: Merge, condition: string, reason: string): Promise<number> {
  const cells = contract.columns.slice(0, 50).map(({ name }) => `"${name}"`);
  const { rows } = await client.query<{ line: number; text: string; total: number }>(
    `with gone as (delete from incoming where ${condition} returning *)
     select ${LINE} as line, left(concat_ws(E'\\t', ${cells.join(', ')}), 250) as text, count(*) over () as total
     from gone order by 1 limit ${MAX_REJECTS_KEPT}`,
  );
  const total = rows[0]?.total ?? 0;
  for (const { line, text } of rows) tally.reject(line, reason, text);
  tally.loaded -= total;
  tally.rejected += total - rows.length;
  return total;
}

const fieldsOf = ({ columns }: Contract, names: (string | undefined)[]): string =>
  excerpt(columns.flatMap(({ name, field }) => (names.includes(name) ? [field] : [])).join(' and '), 200);

const sameRow = (contract: Contract): string =>
  `${sameKey(contract)} and row(${typed(contract, 'staged')}) is not distinct from row(${typed(contract, 'incoming')})`;

/** The last row of each key wins, unless it may be from an old file and the loaded row is newer. */
async function siftReplacements(merge: Merge): Promise<void> {
  const { contract, tally } = merge;
  const { watermark } = contract;
  if (watermark && !merge.mayGoBack) {
    const mayBeOld = `${LINE} < ${tally.lines.firstGrown}`;
    const isOlder = `${typed(contract, 'incoming', [watermark])} < ${typed(contract, 'staged', [watermark])}`;
    await skip(merge, repeatsKey(contract, 'last', mayBeOld));
    tally.conflicts = await reject(
      merge,
      `${mayBeOld} and ${isStaged(contract, `${sameKey(contract)} and ${isOlder}`)}`,
      `${fieldsOf(contract, [watermark])} is lower than in the loaded row with the same ${fieldsOf(contract, contract.key)}`,
    );
  }
  await skip(merge, repeatsKey(contract, 'last'));
  // A row that was merely fetched again must not give this batch its watermark, which would outlast a withdrawal.
  if (merge.isFromWatermark) await skip(merge, isStaged(contract, sameRow(contract)));
}

/** The first row of each key stands, for good. */
async function siftByKey(merge: Merge): Promise<void> {
  const { contract, tally } = merge;
  const key = fieldsOf(contract, contract.key);
  if (contract.mode === 'append') {
    await skip(merge, isStaged(contract, sameRow(contract)));
    const reason = `differs from the loaded row with the same ${key}; only mode upsert changes a row`;
    tally.conflicts = await reject(merge, isStaged(contract, sameKey(contract)), reason);
  }
  tally.duplicates += await reject(
    merge,
    repeatsKey(contract, 'first'),
    `duplicate: an earlier row has the same ${key}`,
  );
}

/**
 * Without a key, a file that is sent again is told by its rows: of a row that is loaded twice, the first two copies are
 * old and a third is new. An unknown row from before the watermark could be a late one or a correction, so it is rejected.
 */
async function siftByValues(merge: Merge): Promise<void> {
  const { contract, tally } = merge;
  const { first, firstGrown } = tally.lines;
  if (first >= firstGrown) return;
  const table = `${stagingTable(contract)} as staged`;
  const mayBeOld = `${LINE} < ${firstGrown}`;
  const copies = `select ${LINE} from (
      select ${LINE}, ${wholeRow(contract, 'incoming')} as whole,
        row_number() over (partition by ${wholeRow(contract, 'incoming')} order by ${LINE}) as copy
      from incoming where ${mayBeOld}
    ) as sent
    join (select ${wholeRow(contract, 'staged')} as whole, count(*) as copies from ${table} group by 1) as loaded using (whole)
    where copy <= copies`;
  await skip(merge, `${LINE} in (${copies})`);
  if (!contract.watermark) return;
  const highest = `(select ${typed(contract, 'staged', [contract.watermark])} from ${table} order by 1 desc limit 1)`;
  const isKnown = isStaged(contract, `${wholeRow(contract, 'staged')} = ${wholeRow(contract, 'incoming')}`);
  tally.conflicts = await reject(
    merge,
    `${mayBeOld} and ${typed(contract, 'incoming', [contract.watermark])} < ${highest} and not ${isKnown}`,
    `${fieldsOf(contract, [contract.watermark])} is below the highest loaded; without a key, a late row cannot be told from a changed one`,
  );
}

/** Makes the tables that a load's files pass through. They are reused, since PostgreSQL would hold locks on each. */
export async function createIncoming(client: pg.ClientBase, contract: Contract): Promise<void> {
  await client.query(`
    create temporary table incoming (like ${stagingTable(contract)}, ${LINE} integer) on commit drop;
    create temporary table excluded (whole text) on commit drop`);
}

export async function fillIncoming(
  client: pg.ClientBase,
  tally: BatchTally,
  scan: AsyncIterable<Buffer>,
): Promise<void> {
  await client.query('truncate incoming');
  await copyRows(client, 'incoming', scan);
  const [{ line }] = (await client.query(`select coalesce(max(${LINE}), 0) as line from incoming`)).rows;
  tally.endsInReject = tally.lastLine > line;
  tally.lastLine = Math.max(tally.lastLine, line);
}

/** Has the next merge leave out any row that is the same as one of these. */
export async function excludeIncoming(client: pg.ClientBase, contract: Contract): Promise<void> {
  await client.query(`insert into excluded select ${wholeRow(contract, 'incoming')} from incoming; analyze excluded`);
}

/** Adds the tally's lines of a file to a user's source, as its mode and key say. Gives the highest watermark added. */
export async function mergeIncoming(merge: Merge): Promise<string | null> {
  const { client, contract, tally } = merge;
  const { mode, key, watermark } = contract;
  const table = stagingTable(contract);
  tally.others += await skip(merge, `${LINE} not between ${tally.lines.first} and ${tally.lines.last}`);
  if ((await client.query('select from excluded limit 1')).rowCount) {
    await skip(merge, `${wholeRow(contract, 'incoming')} in (table excluded)`);
    await client.query('truncate excluded');
  }
  await client.query(`analyze incoming, ${table}`);

  if (mode === 'upsert') {
    await siftReplacements(merge);
    await client.query(`delete from ${table} as staged using incoming where ${sameKey(contract)}`);
  } else if (key.length > 0) {
    await siftByKey(merge);
  } else if (mode === 'append') {
    await siftByValues(merge);
  }
  await client.query(`insert into ${table} select ${columnsOf(contract)} from incoming order by ${LINE}`);
  if (!watermark) return null;
  const { rows } = await client.query(
    `select "${watermark}"::text as "highest value" from incoming order by ${typed(contract, 'incoming', [watermark])} desc limit 1`,
  );
  return rows[0]?.['highest value'] ?? null;
}

/** A table's row count, and a checksum that does not depend on the order in which its rows came. */
export async function measureTable(client: pg.ClientBase, table: string): Promise<{ rows: number; checksum: string }> {
  const { rows } = await client.query(
    `select count(*) as rows, concat(sum(hashtextextended(row(staged.*)::text, 0))) as checksum from ${table} as staged`,
  );
  return rows[0];
}
