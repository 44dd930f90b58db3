import type { Marts } from '../db/marts.ts';
import { describeUnmatched } from './describe-unmatched.ts';
import { importNotes } from './import-notes.ts';
import { AmbiguityError, ListError, quote } from './list-error.ts';
import { nameForImport } from './list-name.ts';
import type { ListStore } from './list-store.ts';
import { matchList } from './match-list.ts';
import { LAYOUTS } from './reading/layouts.ts';
import { type ListContents, type ListFile, readList } from './reading/read-list.ts';
import type { ImportOptions, ImportReport } from './schemas.ts';
import { summariseList } from './summarise-list.ts';

export interface PreparedImport extends ListContents {
  name: string;
  replaced: boolean;
}

/** All that can refuse an import. It changes nothing and needs no database. */
export async function prepareImport(store: ListStore, file: ListFile, options: ImportOptions): Promise<PreparedImport> {
  const contents = readList(file, options);
  const name = nameForImport(file.name, options.name);
  const isNamed = options.name !== undefined;
  const old = await store.find(name).catch((error: unknown) => {
    if (isNamed && error instanceof ListError) return 'unreadable' as const;
    throw error;
  });
  if (!isNamed && old && old !== 'unreadable' && old.layout !== contents.layout) {
    const [was, is] = [LAYOUTS[old.layout].label, LAYOUTS[contents.layout].label];
    throw new AmbiguityError(
      `The list ${quote(name)} holds ${was}, and this file would replace it with ${is}.`,
      'name',
    );
  }
  return { ...contents, name, replaced: old !== null };
}

/** Saves last, so that an import that fails for any reason leaves the old list as it was. */
export async function finishImport(
  store: ListStore,
  marts: Marts | null,
  prepared: PreparedImport,
  unmatchedShown?: number,
): Promise<ImportReport> {
  const { name, layout, rows, ...facts } = prepared;
  const list = { name, layout, importedAt: new Date().toISOString(), rows };
  const match = await matchList(marts, rows);
  const unmatchedRows = await describeUnmatched(marts, match.unmatched.slice(0, unmatchedShown));
  await store.save(list);
  const report = { ...summariseList(list, match), ...facts, hasCatalogue: marts !== null, unmatchedRows };
  return { ...report, notes: importNotes(report) };
}
