import YAML from 'yaml';
import { countOf } from '../../core/format.ts';
import { loadConfig } from '../../pipeline/config.ts';
import { addSource, type SourceRequest } from '../../pipeline/ingest/add/add-source.ts';
import type { Access } from '../../pipeline/ingest/add/sample-source.ts';
import { loadProject } from '../../pipeline/project.ts';
import { stopSignal } from '../../pipeline/runs/stop-signal.ts';
import type { FileFormat } from '../../pipeline/sources/contract.ts';
import { report } from '../output.ts';
import type { ReportOptions } from '../settings.ts';
import { describeWritten, formatColumns, printable } from '../terminal-text.ts';
import { withDatabase } from '../with-database.ts';

export interface AddOptions
  extends ReportOptions,
    Omit<SourceRequest, 'access'>,
    Pick<Access, 'table' | 'query' | 'entry' | 'sheet' | 'rows' | 'encoding' | 'rate' | 'each' | 'schedule'> {
  /** False with `--no-header`. */
  header: boolean;
  hasHeader?: boolean;
  requestHeader?: string[];
  paging?: string;
  command?: boolean;
}

const KINDS: Partial<Record<FileFormat, string>> = {
  copy: 'a database',
  pages: "an API's pages",
  answers: "an API's answers",
};

function parseHeader(text: string): [string, string] {
  const [, name, value] = /^\s*([^\s:]+)\s*:\s*(.*)$/s.exec(text) ?? [];
  // Not echoed, since it may hold a token.
  if (!name || !value) throw new Error('Give each --request-header as "Name: value".');
  return [name, value];
}

/** The contract's schema says what is wrong with anything that is not paging. */
function parsePaging(text: string): Access['paging'] {
  const spaced = text.replace(/[{}]/g, '').replace(/[:=]\s*/g, ': ');
  return text.trim() === 'link' ? 'link' : YAML.parseDocument(`{ ${spaced} }`).toJS();
}

function accessOf(words: string[], options: AddOptions): Access {
  const { table, query, entry, sheet, rows, encoding, rate, each, schedule, requestHeader, paging } = options;
  if (words.length > 1 && !options.command) throw new Error('Give one location, in quotes if it has spaces.');
  return {
    ...(options.command ? { command: words } : { location: words[0] }),
    ...{ table, query, entry, sheet, rows, encoding, rate, each, schedule },
    header: options.hasHeader ?? (options.header ? undefined : false),
    headers: requestHeader && Object.fromEntries(requestHeader.map(parseHeader)),
    paging: paging === undefined ? undefined : parsePaging(paging),
  };
}

export async function add(words: string[], options: AddOptions): Promise<void> {
  const request = { ...options, access: accessOf(words, options) };
  const config = await loadConfig(options);
  const { contracts, models } = await loadProject(config);
  const takenNames = [...contracts.map(({ table }) => table), ...models.map(({ name }) => name)];
  const { contract, ...added } = await (options.each
    ? withDatabase(options, (context) => addSource(request, { config, takenNames, ...context }))
    : addSource(request, { config, takenNames, signal: stopSignal() }));
  const { name, format, mode, key } = contract;
  const columns = contract.columns.map(({ name, field, type }) => ({ name, field, type }));
  report(options, { name, format, mode, key, columns, ...added }, ({ rows, notes, written }) =>
    [
      `${name}: ${countOf(rows, 'row')} of ${KINDS[format] ?? format}, in ${mode} mode`,
      formatColumns(columns.map(({ name, type }) => [`  ${name}`, type, key.includes(name) ? 'key' : ''])),
      ...(key.length > 0 ? [] : ['No columns tell its rows apart, so it has no key.']),
      ...notes.map(printable),
      ...written.map(describeWritten),
      `Check the contract, run "moviesgraph build", then query sandbox.${name}.`,
    ].join('\n'),
  );
}
