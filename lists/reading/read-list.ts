import { TableError } from '../../tables/table-error.ts';
import { listEntries } from '../../tables/zip.ts';
import { AmbiguityError, ListError } from '../list-error.ts';
import type { ImportOptions } from '../schemas.ts';
import { findLetterboxdParts, readLetterboxdExport } from './letterboxd-export.ts';
import { type ListContents, MAX_FILE_BYTES, readSheet } from './read-sheet.ts';

export const TOO_LARGE = `The file is larger than ${MAX_FILE_BYTES / 1e6} MB, the limit for a list.`;

export interface ListFile {
  name: string;
  content: Uint8Array;
}

async function readContents(file: ListFile, options: ImportOptions): Promise<ListContents> {
  const entries = (options.entry === undefined && (await listEntries(file))) || [];
  const parts = findLetterboxdParts(entries);
  if (parts) return readLetterboxdExport(file, entries, parts, options);
  // The name of an archive's only file may say whether its titles were seen.
  return readSheet(file, entries.length === 1 ? { ...options, entry: entries[0] } : options);
}

function asListError({ message, option }: TableError): ListError {
  const sentence = `The file cannot be read: ${message}.`;
  return option && option !== 'rows' ? new AmbiguityError(sentence, option) : new ListError(sentence);
}

/** Turns a file into a list's rows, or says why it cannot. It needs no catalogue. */
export async function readList(file: ListFile, options: ImportOptions = {}): Promise<ListContents> {
  if (file.content.length > MAX_FILE_BYTES) throw new ListError(TOO_LARGE);
  const contents = await readContents(file, options).catch((error: unknown) => {
    throw error instanceof TableError ? asListError(error) : error;
  });
  if (contents.rows.length === 0) throw new ListError('No row of the file names a film or a series.');
  return contents;
}
