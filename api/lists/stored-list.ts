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

export const formatStoredList = (list: StoredList): string => JSON.stringify({ version: FORMAT_VERSION, ...list });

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
