import { relative } from 'node:path';
import { countOf } from '../../core/format.ts';
import { loadConfig } from '../../pipeline/config.ts';
import { addSource, type SourceRequest } from '../../pipeline/ingest/add/add-source.ts';
import { loadProject } from '../../pipeline/project.ts';
import { report } from '../output.ts';
import type { ReportOptions } from '../settings.ts';
import { formatColumns, printable } from '../terminal-text.ts';

export type AddOptions = ReportOptions & Omit<SourceRequest, 'file'>;

export async function add(file: string, options: AddOptions): Promise<void> {
  const config = await loadConfig(options);
  const { contracts, models } = await loadProject(config);
  const takenNames = [...contracts.map(({ table }) => table), ...models.map(({ name }) => name)];
  const { contract, ...added } = await addSource({ ...options, file }, config, takenNames);
  const { name, format, mode, key } = contract;
  const columns = contract.columns.map(({ name, field, type }) => ({ name, field, type }));
  report(options, { name, format, mode, key, columns, ...added }, ({ rows, notes, written }) =>
    [
      `${name}: ${countOf(rows, 'row')} of ${format}, in ${mode} mode`,
      formatColumns(columns.map(({ name, type }) => [`  ${name}`, type, key.includes(name) ? 'key' : ''])),
      ...(key.length > 0 ? [] : ['No columns tell its rows apart, so it has no key.']),
      ...notes.map(printable),
      ...written.map((path) => `Wrote ${relative('.', path)}`),
      `Check the contract, run "moviesgraph build", then query sandbox.${name}.`,
    ].join('\n'),
  );
}
