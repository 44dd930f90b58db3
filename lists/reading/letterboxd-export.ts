import type { TableFile } from '../../tables/table.ts';
import { identityOf } from '../choices.ts';
import type { ImportOptions, ListRow } from '../schemas.ts';
import { checkLength, type ListContents, readSheet } from './read-sheet.ts';

/** From the file that says most about a film to the one that says least. */
const PARTS = ['diary', 'ratings', 'watched', 'watchlist'] as const;

type Parts = Partial<Record<(typeof PARTS)[number], string>>;

/** The entries that hold a member's films, if a ZIP is Letterboxd's export. Two folders in it hold older copies. */
export function findLetterboxdParts(entries: string[]): Parts | null {
  const current = entries.filter((entry) => !/(^|\/)(deleted|orphaned|lists)\//.test(entry));
  const parts = PARTS.flatMap((part) => {
    const entry = current.find((name) => name.split('/').at(-1) === `${part}.csv`);
    return entry ? [[part, entry]] : [];
  });
  return parts.length > 1 ? Object.fromEntries(parts) : null;
}

/**
 * The whole export as one list: every viewing in the diary, then each film that only a later part names. A film's
 * rating is the one that it has today, and its date is the diary's, since the other dates say only when it was logged.
 */
export async function readLetterboxdExport(
  file: TableFile,
  entries: string[],
  parts: Parts,
  { encoding, dateOrder }: ImportOptions,
): Promise<ListContents> {
  const rows: ListRow[] = [];
  const ratings = new Map<string, number | null>();
  for (const part of PARTS) {
    if (!parts[part]) continue;
    const known = new Set(rows.map(identityOf));
    const seen = part === 'watchlist' ? 'no' : 'yes';
    const contents = await readSheet(file, { entry: parts[part], encoding, dateOrder, seen }).catch((error: Error) => {
      throw Object.assign(error, { message: `${parts[part]}: ${error.message}` });
    });
    for (const row of contents.rows) {
      if (part === 'ratings') ratings.set(identityOf(row), row.rating);
      if (!known.has(identityOf(row))) rows.push(row);
    }
    checkLength(rows.length);
  }
  const read = Object.values(parts);
  return {
    layout: 'letterboxd-export',
    // Numbered as in an export of the list, so that no two rows have one line.
    rows: rows.map((row, at) => ({ ...row, line: at + 2, rating: ratings.get(identityOf(row)) ?? row.rating })),
    choices: [],
    skippedLines: [],
    leftOutLines: [],
    overlongLines: [],
    unreadColumns: [],
    unreadEntries: entries.filter(
      (entry) => /(^|\/)lists\/.+\.csv$/.test(entry) && !/deleted\//.test(entry) && !read.includes(entry),
    ),
  };
}
