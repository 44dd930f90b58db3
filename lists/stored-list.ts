import { open, readFile } from 'node:fs/promises';
import { z } from 'zod';
import { ListError } from './list-error.ts';
import { LAYOUTS } from './reading/layouts.ts';
import { Choice, Layout, ListRow } from './schemas.ts';
import { spareMemory } from './spare-memory.ts';

/** To change the format, raise this, upgrade the older ones in `readStoredList`, and add a fixture of the new one. */
export const FORMAT_VERSION = 2;

const Head = z.object({ name: z.string(), layout: Layout, importedAt: z.iso.datetime() });
export type ListHead = z.infer<typeof Head>;

/** The rows as they were imported. No match is stored, so no build can lose or spoil one. */
export type StoredList = ListHead & { rows: ListRow[] };

const ROWS_A_LINE = 1_000;
const ROWS_BEGIN = ',"rows":[';
const ROWS_END = ']}';

/** The file's JSON in lines, so that a long list is never one text of hundreds of megabytes, written or read. */
export function* formatStoredList({ name, layout, importedAt, rows }: StoredList): Generator<string> {
  yield `${JSON.stringify({ version: FORMAT_VERSION, name, layout, importedAt }).slice(0, -1)}${ROWS_BEGIN}\n`;
  for (let start = 0; start < rows.length; start += ROWS_A_LINE) {
    yield `${start > 0 ? ',' : ''}${JSON.stringify(rows.slice(start, start + ROWS_A_LINE)).slice(1, -1)}\n`;
  }
  yield `${ROWS_END}\n`;
}

export const formatChoices = (choices: Choice[]): string =>
  JSON.stringify({ version: FORMAT_VERSION, choices }, null, 1);

function parseVersioned(text: string, path: string): Record<string, unknown> {
  const stored = z.looseObject({ version: z.int().min(1) }).parse(JSON.parse(text));
  if (stored.version <= FORMAT_VERSION) return stored;
  throw new ListError(`${path} was written by a newer MoviesGraph (format ${stored.version}). Upgrade to open it.`);
}

/** Format 1 had no kinds, but its layout may tell them. */
function parseWhole(text: string, path: string): StoredList {
  const stored = parseVersioned(text, path);
  const head = Head.parse(stored);
  const Row = ListRow.extend({ kind: ListRow.shape.kind.default(LAYOUTS[head.layout].kind ?? null) });
  return { ...head, rows: z.array(Row).parse(stored.rows) };
}

const Rows = z.array(ListRow);

async function readLines(path: string, isHeadEnough: boolean): Promise<StoredList> {
  const file = await open(path);
  try {
    let list: StoredList | undefined;
    for await (const line of file.readLines()) {
      if (list && line === ROWS_END) return list;
      if (list) list.rows.push(...Rows.parse(JSON.parse(`[${line.replace(/^,/, '')}]`)));
      else if (line.endsWith(ROWS_BEGIN)) list = parseWhole(line + ROWS_END, path);
      else break;
      if (isHeadEnough) return list;
      spareMemory(list.rows.length);
    }
  } finally {
    await file.close();
  }
  // It is of format 1, laid out by another program, or cut short.
  return parseWhole(await readFile(path, 'utf8'), path);
}

function explaining(path: string, remedy: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    if (error instanceof ListError) throw error;
    if (error.syscall)
      throw new ListError(`${path} cannot be read (${error.code}). Make it a file that this user may read.`);
    throw new ListError(`${path} is damaged. Restore it from a backup, or ${remedy}.`);
  };
}

const IMPORT_AGAIN = 'import the list again and give its name';

export const readStoredList = (path: string): Promise<StoredList> =>
  readLines(path, false).catch(explaining(path, IMPORT_AGAIN));

export const readListHead = (path: string): Promise<ListHead> =>
  readLines(path, true).catch(explaining(path, IMPORT_AGAIN));

export const readChoices = (path: string): Promise<Choice[]> =>
  readFile(path, 'utf8')
    .then((text) => z.array(Choice).parse(parseVersioned(text, path).choices))
    .catch(explaining(path, 'delete it and settle the rows again'));
