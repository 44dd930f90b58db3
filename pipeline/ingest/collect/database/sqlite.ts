import { constants, createReadStream } from 'node:fs';
import { chmod, copyFile, mkdir, realpath, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import sqlite from 'node-sqlite3-wasm';
import pRetry from 'p-retry';
import type { ColumnType } from '../../../sources/column-types.ts';
import { copyLine } from './copy-text.ts';
import {
  noSuchTable,
  quoteName,
  type Relation,
  type Selection,
  type SourceDatabase,
  subqueryOf,
} from './source-database.ts';

/** A declared type says little: dates are kept as text or as numbers, so those are told from their values. */
const TYPES: [RegExp, ColumnType][] = [
  [/bool/i, 'boolean'],
  [/int/i, 'bigint'],
  [/real|floa|doub|dec|num/i, 'decimal'],
  [/json/i, 'json'],
];
const CHUNK_CHARACTERS = 256 * 1024;

const readStart = (path: string, bytes: number): Promise<Buffer> =>
  buffer(createReadStream(path, { end: bytes - 1 })).catch(() => Buffer.alloc(0));

export const isSqliteFile = async (path: string): Promise<boolean> =>
  String(await readStart(path, 16)) === 'SQLite format 3\0';

class StillWriting extends Error {}

/**
 * What must not change while a database is copied. Its write-ahead log may grow, since SQLite ignores an unfinished end,
 * but may not start again, which changes its header. A rollback journal with a header means that a write is under way.
 */
async function stateOf(path: string): Promise<string> {
  const { size, mtimeNs } = await stat(path, { bigint: true });
  if ((await readStart(`${path}-journal`, 8)).some(Boolean)) throw new StillWriting();
  return [size, mtimeNs, (await readStart(`${path}-wal`, 32)).toString('hex')].join();
}

/**
 * SQLite in WebAssembly cannot share the locks of the program that owns the file, so it must never open that file.
 * It reads a copy instead, with the write-ahead log, which holds the latest rows.
 */
async function copyDatabase(path: string, folder: string): Promise<string> {
  const copy = join(folder, 'copy.sqlite');
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const before = await stateOf(path);
  for (const suffix of ['', '-wal']) {
    try {
      await copyFile(path + suffix, copy + suffix, constants.COPYFILE_FICLONE);
      await chmod(copy + suffix, 0o600);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    }
  }
  if ((await stateOf(path)) !== before) throw new StillWriting();
  return copy;
}

const quoteText = (text: string): string => `'${text.replaceAll("'", "''")}'`;

function sqlOf({ column, source, path }: Selection): string {
  const value = `source.${quoteName(source.name)}`;
  if (path.length === 0) return value;
  const steps = path.map((step) => (/^\d+$/.test(step) ? `[${step}]` : `."${step}"`));
  return `(nullif(${value}, '') ${column.type === 'json' ? '->' : '->>'} ${quoteText(`$${steps.join('')}`)})`;
}

/** A value that SQLite cannot read as a time or a number is passed on, for the scan to read or reject. */
function isAtLeast(selection: Selection, watermark: string): string | null {
  const value = sqlOf(selection);
  const { type } = selection.column;
  if (type === 'date' || type === 'timestamp') {
    const mark = quoteText(new Date(watermark).toISOString());
    // julianday takes a bare number for a day of 4700 BC or so, and a date's zone is never applied.
    const time = type === 'date' ? `substr(${value}, 1, 10)` : value;
    return `coalesce(${value} not like '____-%' or julianday(${time}) >= julianday(${mark}), true)`;
  }
  if (!/^(integer|bigint|decimal)$/.test(type)) return null;
  return `(typeof(${value}) = 'text' or ${value} >= cast(${quoteText(watermark)} as numeric))`;
}

async function* copyRows(database: sqlite.Database, select: string, signal: AbortSignal): AsyncGenerator<string> {
  const statement = database.prepare(select);
  const textOf = (value: unknown): string => String(value instanceof Uint8Array ? Buffer.from(value) : (value ?? ''));
  try {
    let lines = '';
    for (const row of statement.iterate()) {
      lines += copyLine(Object.values(row).map(textOf));
      if (lines.length < CHUNK_CHARACTERS) continue;
      yield lines;
      lines = '';
      await nextTurn();
      signal.throwIfAborted();
    }
    yield lines;
  } finally {
    statement.finalize();
  }
}

function describe(
  database: sqlite.Database,
  { table, query }: Relation,
): Pick<SourceDatabase, 'from' | 'columns' | 'key'> {
  if (query) database.run(`create temporary view "the query" as select * from ${subqueryOf(query)}`);
  const name = query ? 'the query' : (table ?? '');
  const fields = database.all('select name, type, pk from pragma_table_xinfo(?) where hidden <> 1', name);
  if (fields.length === 0) {
    const tables = database.all(
      "select name from sqlite_schema where type in ('table', 'view') and name not like 'sqlite%' order by 1",
    );
    throw noSuchTable(
      table,
      tables.map(({ name }) => String(name)),
    );
  }
  return {
    from: `${quoteName(name)} as source`,
    columns: fields.map(({ name, type }) => ({
      name: String(name),
      type: TYPES.find(([declared]) => declared.test(String(type)))?.[1],
      isText: /char|text|clob/i.test(String(type)),
      isBinary: /blob/i.test(String(type)),
      description: '',
    })),
    key: fields.flatMap(({ name, pk }) => (pk ? String(name) : [])),
  };
}

export async function openSqlite(
  path: string,
  relation: Relation,
  workFolder: string,
  signal: AbortSignal,
): Promise<SourceDatabase> {
  await stat(path);
  if (!(await isSqliteFile(path))) throw new Error('it is not an SQLite file that can be read');
  const folder = join(workFolder, 'sqlite-copy');
  let database: sqlite.Database | undefined;
  const close = (): Promise<void> => {
    database?.close();
    return rm(folder, { recursive: true, force: true });
  };
  try {
    const original = await realpath(path);
    const shouldRetry = ({ error }: { error: Error }): boolean => error instanceof StillWriting;
    const copy = await pRetry(() => copyDatabase(original, folder), {
      retries: 8,
      minTimeout: 50,
      shouldRetry,
      signal,
    });
    const opened = new sqlite.Database(copy);
    database = opened;
    // Without shared memory, this is the only way to read a write-ahead log.
    opened.exec('pragma locking_mode = exclusive');
    const copyOf = (select: string): AsyncIterable<string> => copyRows(opened, select, signal);
    return { ...describe(opened, relation), description: '', sqlOf, isAtLeast, copy: copyOf, close };
  } catch (error) {
    await close();
    throw error instanceof StillWriting ? new Error('it was being written to each time that it was copied') : error;
  }
}
