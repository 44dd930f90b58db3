import pg from 'pg';
import { COLUMN_TYPES } from '../../pipeline/sources/column-types.ts';

const TEXT_ARRAY = 1009;

const READERS = {
  text: (bytes) => bytes.toString(),
  integer: (bytes) => bytes.readInt32BE(),
  boolean: (bytes) => bytes[0] === 1,
  'text[]': (bytes) => readValues(bytes, 20, bytes.readInt32BE(12)).values.map(String),
};

const readerOf = (type) =>
  type === 'json_list'
    ? (bytes) => pg.types.getTypeParser(TEXT_ARRAY)(String(bytes))
    : READERS[COLUMN_TYPES[type].staged];

function readValues(bytes, from, count) {
  let end = from;
  const values = Array.from({ length: count }, () => {
    const length = bytes.readInt32BE(end);
    end += 4 + Math.max(length, 0);
    return length < 0 ? null : bytes.subarray(end - length, end);
  });
  return { values, end };
}

/** A scan's rows as PostgreSQL would read them. */
export async function scanRows(scan, { columns }) {
  const rows = [];
  for await (const bytes of scan) {
    for (let at = 0; at < bytes.length; ) {
      const { values, end } = readValues(bytes, at + 2, bytes.readInt16BE(at));
      rows.push(columns.map(({ type }, place) => values[place] && readerOf(type)(values[place])));
      at = end;
    }
  }
  return rows;
}
