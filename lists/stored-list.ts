import { z } from 'zod';
import { ListError } from './list-error.ts';
import { Layout, ListRow } from './schemas.ts';

/** To change the format, raise this, upgrade the older ones in `parseStoredList`, and add a fixture of the new one. */
export const FORMAT_VERSION = 1;

const StoredList = z.object({
  name: z.string(),
  layout: Layout,
  importedAt: z.iso.datetime(),
  rows: z.array(ListRow),
});

/** The rows as they were imported. No match is stored, so no build can lose or spoil one. */
export type StoredList = z.infer<typeof StoredList>;

const ROWS_AT_ONCE = 5_000;

/** The file's JSON in pieces, since a long list's would take hundreds of megabytes as one text. */
export function* formatStoredList({ rows, ...facts }: StoredList): Generator<string> {
  yield `${JSON.stringify({ version: FORMAT_VERSION, ...facts }).slice(0, -1)},"rows":[`;
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    yield (start > 0 ? ',' : '') + JSON.stringify(rows.slice(start, start + ROWS_AT_ONCE)).slice(1, -1);
  }
  yield ']}';
}

export function parseStoredList(text: string, path: string): StoredList {
  let version: unknown;
  try {
    const stored = JSON.parse(text);
    version = stored.version;
    if (version === FORMAT_VERSION) return StoredList.parse(stored);
  } catch {
    // Reported below, like any other damage.
  }
  throw new ListError(
    Number(version) > FORMAT_VERSION
      ? `${path} was written by a newer MoviesGraph (format ${version}). Upgrade to open it.`
      : `${path} is damaged. Restore it from a backup, or import the list again with --name.`,
  );
}
