import { exportList } from '../../lists/export-list.ts';
import { quote } from '../../lists/list-error.ts';
import { ListStore, listsFolderIn } from '../../lists/list-store.ts';
import { notify, report } from '../output.ts';
import type { CommonOptions, ReportOptions } from '../settings.ts';

export const storeOf = ({ dataDir }: CommonOptions): ListStore => new ListStore(listsFolderIn(dataDir));

export async function runExport(name: string, options: CommonOptions): Promise<void> {
  const { rows } = await storeOf(options).get(name);
  process.stdout.write(exportList(rows));
}

export async function runRemove(name: string, options: ReportOptions): Promise<void> {
  await storeOf(options).remove(name);
  report(options, { removed: name }, () => `Removed the list ${quote(name)}.`);
}

export async function runNames(options: ReportOptions): Promise<void> {
  const { lists, unreadable } = await storeOf(options).all();
  for (const sentence of unreadable) notify(sentence);
  const names = lists.map(({ name }) => name);
  report(options, { names }, () => names.join('\n') || 'No lists yet. Add one with "moviesgraph list import FILE".');
}
