// A source that has no contract yet, read as a build would read it.
import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { formatCount } from '../../../core/format.ts';
import { readTable } from '../../../tables/read-table.ts';
import type { TableOptions } from '../../../tables/table.ts';
import type { ColumnDeclaration, Contract, ContractDeclaration } from '../../sources/contract.ts';
import { parseContract } from '../../sources/load-contracts.ts';
import { collect } from '../collect/collect.ts';
import type { Collection, Context } from '../collect/collection.ts';
import { openSource } from '../collect/database/extract.ts';
import { isSqliteFile } from '../collect/database/sqlite.ts';
import { isPostgresUrl, locate } from '../collect/locate.ts';
import { FirstPageOnly } from '../collect/next-page.ts';
import { download } from '../fetch/download.ts';
import { FileStore } from '../fetch/file-store.ts';
import { isUrl } from '../origin.ts';
import { type Inference, inferColumns } from './infer-columns.ts';

/** The settings that say where a source's rows are. */
export type Access = Omit<ContractDeclaration, 'columns' | 'key' | 'mode' | 'watermark' | 'since' | 'match'>;

export interface Sampling extends Pick<Collection, 'folder' | 'variables' | 'database' | 'workFolder'> {
  /** The contract's file. */
  file: string;
  name: string;
  context: Context;
}

export interface Sample extends Inference {
  /** With what was found out added. */
  access: Access;
  /** The fields of a table's own primary key. */
  keyFields?: string[];
}

const SAMPLE_ROWS = { copy: 100_000, pages: 1000, answers: 50 };

const contractOf = (
  access: Access,
  { file }: Sampling,
  columns: ColumnDeclaration[] = [{ name: 'any', type: 'text' }],
): Contract => parseContract({ ...access, columns }, file);

async function collectSample(contract: Contract, sampling: Sampling): Promise<string> {
  const output = join(sampling.workFolder, 'sample');
  const sampleRows = SAMPLE_ROWS[contract.format as keyof typeof SAMPLE_ROWS];
  await collect({ ...sampling, contract, output, sampleRows, watermark: null }, sampling.context);
  return output;
}

function withSampleNote(inference: Inference, limit: number): Inference {
  const note = `Only the first ${formatCount(inference.rows)} rows were read, so the source may have more.`;
  return inference.rows < limit ? inference : { ...inference, notes: [note, ...inference.notes] };
}

async function sampleDatabase(access: Access, sampling: Sampling): Promise<Sample> {
  const { name, context } = sampling;
  const { location, table: sourceTable, query } = access;
  const database = await openSource({ ...sampling, contract: { name, location, sourceTable, query } }, context.signal);
  await database.close();
  const declared = database.columns.filter(({ isBinary }) => !isBinary);
  const columns = declared.map(({ name: field, type = 'text' }, at) => ({ name: `c${at}`, field, type }));
  const content = await collectSample(contractOf(access, sampling, columns), sampling);
  // But for its escapes, which no id or date has, the sample is in IMDb's dialect. Its first line is its header.
  const table = await readTable({ name, content }, { format: 'imdb', header: () => 1 });
  const headings = declared.map((column) => column.name);
  const inference = withSampleNote(await inferColumns({ ...table, headings }, declared), SAMPLE_ROWS.copy);
  const binary = database.columns.flatMap(({ name, isBinary }) =>
    isBinary ? `${name} holds bytes, and is left out.` : [],
  );
  return {
    ...inference,
    notes: [...inference.notes, ...binary],
    access: { ...access, ...(database.description && { description: database.description }) },
    keyFields: database.key.length > 0 ? database.key : undefined,
  };
}

async function sampleFile(content: string, name: string, access: Access, { context }: Sampling): Promise<Sample> {
  const onChunk = (): void => context.signal.throwIfAborted();
  const table = await readTable({ name, content }, { ...(access as TableOptions), onChunk });
  const inference = await inferColumns(table);
  const { format, sheet, rowsPath: rows, hasHeader } = table;
  if (!hasHeader && access.header === undefined) {
    inference.notes.unshift(
      'Its first row looks like data, so the columns are numbered. If that row is a header, add it again with --has-header.',
    );
  }
  return { ...inference, access: { ...access, format, sheet, rows, header: hasHeader ? undefined : false } };
}

async function sampleApi(given: Access, sampling: Sampling): Promise<Sample> {
  const access: Access = { ...given, format: 'json' };
  const contract = contractOf(access, sampling);
  const content = await collectSample(contract, sampling);
  if ((await stat(content)).size === 0) {
    throw new Error(
      `The API gave no rows from which to tell the columns.${access.each ? ' Is the catalogue built?' : ''}`,
    );
  }
  const inference = await inferColumns(await readTable({ name: sampling.name, content }, { format: 'jsonl' }));
  return { ...withSampleNote(inference, access.each ? 0 : SAMPLE_ROWS.pages), access };
}

/** The first reply shows whether it is a file or a page, and where a page has its rows. */
async function sampleUrl(access: Access, sampling: Sampling): Promise<Sample> {
  const { name, folder, variables, workFolder, context } = sampling;
  const { location: url, ...address } = locate({ name, ...access }, folder, variables);
  const store = new FileStore(workFolder, 'sample');
  const settings = { format: 'json', entry: access.entry, encoding: access.encoding } as const;
  const job = { source: name, url, ...address, settings, store, known: null };
  let paging = access.paging;
  const content = await download(job, context).then(
    (file) => store.pathOf(file),
    (error) => {
      if (!(error instanceof FirstPageOnly)) throw error;
      paging ??= error.announcement.paging;
      if (paging) return store.partialPath;
      const { sign, isCursor } = error.announcement;
      const example = isCursor ? `, such as --paging 'cursor: PARAMETER, from: ${sign}'` : '';
      throw new Error(`The reply is one page of several, by ${sign}: say how to get the next with --paging${example}.`);
    },
  );
  const first = await sampleFile(content, basename(address.label), access, sampling);
  if (!paging) return first;
  if (first.access.format !== 'json') throw new Error('The reply is one page of several, and only JSON can be paged.');
  return sampleApi({ ...first.access, paging }, sampling);
}

export async function sampleSource(access: Access, sampling: Sampling): Promise<Sample> {
  const { name, folder, variables } = sampling;
  if (access.command) {
    const contract = contractOf({ command: access.command, format: 'csv' }, sampling);
    return sampleFile(await collectSample(contract, sampling), name, access, sampling);
  }
  if (access.each) return sampleApi(access, sampling);
  const { location, label } = locate({ name, location: access.location }, folder, variables);
  if (isUrl(location)) return sampleUrl(access, sampling);
  if (isPostgresUrl(location) || access.table || access.query || (await isSqliteFile(location))) {
    return sampleDatabase(access, sampling);
  }
  if (!(await stat(location).catch(() => null))?.isFile()) throw new Error(`There is no file ${label}.`);
  return sampleFile(location, label, access, sampling);
}
