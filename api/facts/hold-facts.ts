// Looking up ten facts of each node in PostgreSQL cost neighbourhoods over a fifth of their rate. So the server keeps
// a copy of the facts: a JSON array for each node, in the order of their ids.
import type pg from 'pg';
import { allocate } from '../../core/allocate.ts';
import { findSorted } from '../../core/find-sorted.ts';
import type { Fact } from '../../db/exposure.ts';
import { readRecords } from '../graph/load/read-records.ts';
import { factSql } from './fact-sql.ts';

/** A node's key, and then its facts in the order of their columns, with null for those that it lacks. */
export type HeldFacts = (key: number) => [key: number, ...values: unknown[]] | undefined;

/** A copy takes about half as much as its table, but PostgreSQL compresses long texts, so it can also take more. */
const MOST_GROWTH = 2;
const ID_BYTES = 4;

const isText = ({ type }: Fact): boolean => type === 'text' || type === 'link' || type === 'image';

/** What all texts from `least` to `most` begin with, such as the folder of some pictures. */
function sharedStart([least, most]: (string | null)[]): string {
  const [ascii = ''] = least?.match(/^[ -~]*/) ?? [];
  let length = 0;
  while (length < ascii.length && ascii[length] === most?.[length]) length++;
  return ascii.slice(0, length);
}

/** Undefined when the copy would be much larger than the table's `size` in bytes. */
export async function holdFacts(
  client: pg.Client,
  { table, idColumn, size }: { table: string; idColumn: string; size: number },
  facts: Fact[],
): Promise<HeldFacts | undefined> {
  const rows = `from ${table} as mart where mart.${idColumn} between 0 and 2147483647`;
  const ranges = facts.map((fact) => {
    const text = `(${factSql(fact, 'mart')})::text collate "C"`;
    return isText(fact) ? `array[min(${text}), max(${text})]` : `'{}'::text[]`;
  });
  const surveyed = await client.query({ text: `select count(*), ${ranges} ${rows}`, rowMode: 'array' });
  const [count, ...bounds] = surveyed.rows[0] as [number, ...string[][]];
  const starts = bounds.map(sharedStart);
  const values = facts.map((fact, at) =>
    starts[at] ? `substr(${factSql(fact, 'mart')}, ${starts[at].length + 1})` : factSql(fact, 'mart'),
  );

  // What is never written to takes no memory.
  const bytes = Buffer.from(allocate(Uint8Array, MOST_GROWTH * size).buffer, 0, MOST_GROWTH * size);
  const offsets = allocate(Uint32Array, count + 1);
  let used = 0;
  const record = `int4send(mart.${idColumn}::integer) || convert_to(json_build_array(${values})::text, 'UTF8')`;
  await readRecords(client, `select ${record} ${rows} order by mart.${idColumn}`, 1, (row, part) => {
    if (used + part.length <= bytes.length) bytes.set(part, used);
    offsets[row + 1] = used += part.length;
  });
  if (used > bytes.length) return undefined;

  const ids = allocate(Uint32Array, count);
  for (let row = 0; row < count; row++) ids[row] = bytes.readUInt32BE(offsets[row]);
  return (key) => {
    const row = findSorted(ids, key);
    if (row === undefined) return undefined;
    const held = JSON.parse(bytes.toString('utf8', (offsets[row] as number) + ID_BYTES, offsets[row + 1]));
    for (let at = 0; at < starts.length; at++) if (starts[at] && held[at] !== null) held[at] = starts[at] + held[at];
    return [key, ...held];
  };
}
