import type pg from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import { inTransaction } from '../../../db/connections.ts';

const COPY_HEADER_BYTES = 19;
/** A count of fields, then the length of the one field. */
const ROW_HEADER_BYTES = 6;

export type Visit = (row: number, records: Uint8Array) => void;

/** Cuts binary COPY output of one `bytea` column into runs of whole records, wherever its chunks happen to end. */
export async function splitRecords(
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>,
  recordBytes: number,
  visit: Visit,
): Promise<void> {
  let rest: Buffer = Buffer.alloc(0);
  let [row, leftInRow] = [-1, 0];
  for await (const chunk of chunks) {
    rest = rest.length > 0 ? Buffer.concat([rest, chunk]) : chunk;
    for (;;) {
      const headerBytes = ROW_HEADER_BYTES + (row < 0 ? COPY_HEADER_BYTES : 0);
      const length = leftInRow === 0 ? headerBytes : Math.min(leftInRow, rest.length - (rest.length % recordBytes));
      if (length === 0 || length > rest.length) break;
      if (leftInRow === 0) [row, leftInRow] = [row + 1, rest.readUInt32BE(length - 4)];
      else {
        visit(row, rest.subarray(0, length));
        leftInRow -= length;
      }
      rest = rest.subarray(length);
    }
  }
}

/** Streams packed records as they are stored. A query would send them as hex, and hold each many-megabyte row whole. */
export const readRecords = (client: pg.Client, query: string, recordBytes: number, visit: Visit): Promise<void> =>
  splitRecords(client.query(copyTo(`copy (${query}) to stdout (format binary)`)), recordBytes, visit);

/** The reader's timeout is meant for requests, and a whole mart may take longer than that to read. */
export const readAtLength = <Result>(client: pg.Client, read: () => Promise<Result>): Promise<Result> =>
  inTransaction(client, async () => {
    await client.query(`set transaction read only; set local statement_timeout = '10min'`);
    return read();
  });
