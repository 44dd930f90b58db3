import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitRecords } from './read-records.ts';

function copyOutput(rows) {
  const framed = rows.flatMap((row) => {
    const header = Buffer.of(0, 1, 0, 0, 0, 0);
    header.writeUInt32BE(row.length, 2);
    return [header, row];
  });
  return Buffer.concat([Buffer.from('PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0', 'latin1'), ...framed, Buffer.of(0xff, 0xff)]);
}

test('any rows, cut into chunks anywhere, come out whole and in whole records', async () => {
  const record = fc.uint8Array({ minLength: 8, maxLength: 8 });
  const anyRows = fc.array(fc.array(record, { minLength: 1 }).map((records) => Buffer.concat(records)));
  await fc.assert(
    fc.asyncProperty(anyRows, fc.array(fc.nat(400)), async (rows, cuts) => {
      const output = copyOutput(rows);
      const edges = [0, ...cuts.toSorted((a, b) => a - b), Number.POSITIVE_INFINITY];
      const chunks = edges.slice(1).map((end, at) => output.subarray(edges[at], end));
      const read = [];
      await splitRecords(chunks, 8, (row, records) => {
        expect(records.length % 8).toBe(0);
        read[row] = Buffer.concat([read[row] ?? Buffer.alloc(0), records]);
      });
      expect(read).toEqual(rows);
    }),
    { seed: 1 },
  );
});
