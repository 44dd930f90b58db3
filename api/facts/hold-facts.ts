// Looking up ten facts of each node in PostgreSQL cost neighbourhoods over a fifth of their rate. So the server keeps
// a copy of their JSON, in the order of the nodes' ids, without what every node's member begins with.
import type pg from 'pg';
import { allocate } from '../../core/allocate.ts';
import { findSorted } from '../../core/find-sorted.ts';
import type { Fact } from '../../db/exposure.ts';
import { readRecords } from '../graph/load/read-records.ts';
import { factMemberSql } from './fact-sql.ts';

export interface HeldFacts {
  /** A node's facts, as the members of a JSON object. */
  get(key: number): string | undefined;
}

/** A copy takes under half as much as its table, but PostgreSQL compresses long texts, so it can also take more. */
const MOST_GROWTH = 2;
const ID_BYTES = 4;

/** What all members from `least` to `most` begin with: the fact's name, and perhaps the folder of some pictures. */
function sharedStart([least, most]: (string | null)[]): string {
  // Something is left of each, since nothing stands for a fact that is missing.
  const [ascii = ''] = least?.slice(0, -1).match(/^[ -~]*/) ?? [];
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
  // `offset 0` has each member written once, however often it is used.
  const members = `(
    select mart.${idColumn} as id, ${facts.map((fact, at) => `${factMemberSql(fact, 'mart')} collate "C" as m${at}`)}
    from ${table} as mart where mart.${idColumn} between 0 and 2147483647 order by 1 offset 0
  ) as members`;
  const ranges = facts.map((_, at) => `array[min(m${at}), max(m${at})]`);
  const surveyed = await client.query({ text: `select count(*), ${ranges} from ${members}`, rowMode: 'array' });
  const [count, ...bounds] = surveyed.rows[0] as [number, ...string[][]];
  const starts = bounds.map(sharedStart);

  // What is never written to takes no memory.
  const bytes = Buffer.from(allocate(Uint8Array, MOST_GROWTH * size).buffer, 0, MOST_GROWTH * size);
  const offsets = allocate(Uint32Array, count + 1);
  let used = 0;
  const rests = starts.map((start, at) => `coalesce(substr(m${at}, ${start.length + 1}), '')`);
  const record = `int4send(id::integer) || convert_to(concat_ws(e'\\t', ${rests}), 'UTF8')`;
  await readRecords(client, `select ${record} from ${members} order by id`, 1, (row, part) => {
    if (used + part.length <= bytes.length) bytes.set(part, used);
    offsets[row + 1] = used += part.length;
  });
  if (used > bytes.length) return undefined;

  const ids = allocate(Uint32Array, count);
  for (let row = 0; row < count; row++) ids[row] = bytes.readUInt32BE(offsets[row]);
  const laterStarts = starts.map((start) => `,${start}`);
  return {
    get(key) {
      const row = findSorted(ids, key);
      if (row === undefined) return undefined;
      const held = bytes.toString('utf8', (offsets[row] as number) + ID_BYTES, offsets[row + 1]).split('\t');
      let json = '';
      for (let at = 0; at < held.length; at++) if (held[at]) json += `${(json ? laterStarts : starts)[at]}${held[at]}`;
      return json;
    },
  };
}
