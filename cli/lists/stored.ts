import type { Marts } from '../../db/marts.ts';
import { exportList } from '../../lists/export-list.ts';
import { type Library, libraryIn } from '../../lists/library.ts';
import { quote } from '../../lists/list-error.ts';
import { listsFolderIn } from '../../lists/list-store.ts';
import { withMarts } from '../../lists/with-marts.ts';
import { notify, report } from '../output.ts';
import type { CommonOptions, ReportOptions } from '../settings.ts';
import { withDatabase } from '../with-database.ts';

export const libraryOf = ({ dataDir }: CommonOptions): Library => libraryIn(listsFolderIn(dataDir));

export const withPublished = <Result>(
  options: CommonOptions,
  work: (marts: Marts | null) => Promise<Result>,
): Promise<Result> => withDatabase(options, ({ database, signal }) => withMarts(database.urls.api, work, signal));

export async function runExport(name: string, options: CommonOptions): Promise<void> {
  const { store } = libraryOf(options);
  process.stdout.write(exportList((await store.get(name)).rows, await store.choicesOf(name)));
}

export async function runRemove(name: string, options: ReportOptions): Promise<void> {
  await libraryOf(options).store.remove(name);
  report(options, { removed: name }, () => `Removed the list ${quote(name)}.`);
}

export async function runNames(options: ReportOptions): Promise<void> {
  const { lists, unreadable } = await libraryOf(options).store.all();
  for (const sentence of unreadable) notify(sentence);
  const names = lists.map(({ name }) => name);
  report(options, { names }, () => names.join('\n') || 'No lists yet. Add one with "moviesgraph list import FILE".');
}
