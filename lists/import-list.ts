import type { Marts } from '../db/marts.ts';
import { importNotes } from './import-notes.ts';
import type { Library } from './library.ts';
import { AmbiguityError, ListError, quote } from './list-error.ts';
import { nameForImport } from './list-name.ts';
import type { ListStore } from './list-store.ts';
import { summariseList } from './match-list.ts';
import { LAYOUTS } from './reading/layouts.ts';
import { type ListFile, readList } from './reading/read-list.ts';
import type { ListContents } from './reading/read-sheet.ts';
import { reviewRows } from './review-rows.ts';
import type { ImportOptions, ImportReport } from './schemas.ts';

/** A report counts all rows and lines, and holds no more than this many of each sort. */
const ROWS_REPORTED = 200;

export interface PreparedImport extends ListContents {
  name: string;
  replaced: boolean;
}

/** All that can refuse an import. It changes nothing and needs no database. */
export async function prepareImport(store: ListStore, file: ListFile, options: ImportOptions): Promise<PreparedImport> {
  const contents = await readList(file, options);
  const name = nameForImport(options.entry ?? file.name, options.name);
  const isNamed = options.name !== undefined;
  const old = await store.findHead(name).catch((error: unknown) => {
    if (isNamed && error instanceof ListError) return 'unreadable' as const;
    throw error;
  });
  if (!isNamed && old && old !== 'unreadable' && old.layout !== contents.layout) {
    const [was, is] = [LAYOUTS[old.layout].label, LAYOUTS[contents.layout].label];
    throw new AmbiguityError(
      `The list ${quote(name)} holds ${was}, and this file would replace it with ${is}. ` +
        'A new name keeps both lists, and the same name replaces the old one.',
      'name',
    );
  }
  return { ...contents, name, replaced: old !== null };
}

/** Saves last, so that an import that fails for any reason leaves the old list as it was. */
export async function finishImport(
  library: Library,
  marts: Marts | null,
  prepared: PreparedImport,
): Promise<ImportReport> {
  const { name, layout, rows, choices, replaced, skippedLines, unreadColumns } = prepared;
  const list = { name, layout, importedAt: new Date().toISOString(), rows };
  const matched = await library.match(marts, list, choices);
  const { unmatched, inexact } = matched.places;
  const report = {
    ...summariseList(matched),
    replaced,
    hasCatalogue: marts !== null,
    unmatchedRows: await reviewRows(marts, matched, unmatched.slice(0, ROWS_REPORTED)),
    inexactRows: await reviewRows(marts, matched, inexact.slice(0, ROWS_REPORTED)),
    skippedLines: skippedLines.slice(0, ROWS_REPORTED),
    unreadColumns,
  };
  await library.inTurn(async () => {
    await library.store.save(list);
    await library.store.addChoices(name, choices);
  });
  return { ...report, notes: importNotes(report, prepared, matched.matches.outOfScope) };
}
