import { createHash } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import type pg from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import { COPY_HEADER, COPY_TRAILER } from '../scan/rows/copy-writer.ts';

/** Streams a scan into a table that this transaction made or emptied, and gives its row count and checksum. */
export async function copyRows(
  client: pg.ClientBase,
  table: string,
  scan: AsyncIterable<Buffer>,
): Promise<{ rows: number; checksum: string }> {
  const hash = createHash('sha256');
  async function* framed(): AsyncGenerator<Buffer> {
    yield COPY_HEADER;
    for await (const rows of scan) {
      hash.update(rows);
      if (rows.length > 0) yield rows;
    }
    yield COPY_TRAILER;
  }
  // Frozen rows spare the first model that reads them from writing every page again.
  const copy = copyFrom(`copy ${table} from stdin (format binary, freeze)`, { highWaterMark: 1024 * 1024 });
  await pipeline(framed(), client.query(copy));
  return { rows: copy.rowCount, checksum: hash.digest('hex') };
}
