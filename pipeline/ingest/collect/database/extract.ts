import { causesOf } from '../../../../core/causes.ts';
import { listNames } from '../../../../tables/table-error.ts';
import type { Column, Contract } from '../../../sources/contract.ts';
import { StepFailure } from '../../../step.ts';
import type { Collection, Context, Report } from '../collection.ts';
import { isPostgresUrl, labelOfTemplate, locate } from '../locate.ts';
import { copyLine } from './copy-text.ts';
import type { Selection, SourceDatabase } from './source-database.ts';

type Opening = Pick<Collection, 'folder' | 'variables' | 'workFolder'> & {
  contract: Pick<Contract, 'name' | 'location' | 'sourceTable' | 'query'>;
};

/** A server that is restarting or full, a conflict on a replica, and the socket's own errors. */
const TRANSIENT_CODES = /^(08|57P0|53300|40001|ECONN|ETIMEDOUT|EPIPE|EAI_AGAIN)/;

/** A column by its name, in any letter case, or a path into one, such as `payload.film.year`. */
function select(column: Column, { columns }: SourceDatabase): Selection {
  const steps = column.field.split('.');
  for (let length = steps.length; length > 0; length--) {
    const name = steps.slice(0, length).join('.');
    const source =
      columns.find((it) => it.name === name) ?? columns.find((it) => it.name.toLowerCase() === name.toLowerCase());
    if (source) return { column, source, path: steps.slice(length) };
  }
  throw new Error(
    `the column ${column.field} is missing or renamed: it has ${listNames(columns.map(({ name }) => name))}`,
  );
}

/** The declared columns only, from the watermark on. Rows at the watermark itself come again, since more may have joined them. */
function extractionOf(
  { contract, watermark, sampleRows }: Collection,
  database: SourceDatabase,
): { fields: string[]; sql: string } {
  const all = contract.columns.map((column) => select(column, database));
  const selections = all.filter(
    ({ column }, at) => all.findIndex((other) => other.column.field === column.field) === at,
  );
  const mark = all.find(({ column }) => column.name === contract.watermark);
  const condition = mark && watermark !== null && database.isAtLeast(mark, watermark);
  const clauses = [
    `select ${selections.map((selection, at) => `${database.sqlOf(selection)} as c${at}`).join(', ')}`,
    `from ${database.from}`,
    condition && `where ${condition}`,
    // In an upsert the last row of a key wins, so that must be its latest.
    mark && contract.mode === 'upsert' && `order by ${database.sqlOf(mark)}`,
    sampleRows && `limit ${sampleRows}`,
  ];
  return { fields: selections.map(({ column }) => column.field), sql: clauses.filter(Boolean).join('\n') };
}

/**
 * Somebody else's database is failing, so the error must not pass for one of MoviesGraph's own, which a run would wait
 * for. Only a full disk here keeps its cause.
 */
function failureOf({ contract }: Opening, error: unknown): unknown {
  const causes = causesOf(error);
  const [{ message, code } = { message: String(error), code: '' }] = causes;
  if (error instanceof StepFailure || code === 'ENOSPC') return error;
  const transient = causes.some(
    (cause) => TRANSIENT_CODES.test(cause.code ?? '') || /^Connection terminated/.test(cause.message),
  );
  const cause = code === 'ENOENT' ? 'there is no such file' : message.replace(/\.$/, '');
  const label = labelOfTemplate(contract.location ?? '');
  return new StepFailure(`${contract.name}: ${causes[1] ? cause : `cannot read ${label}: ${cause}`}.`, { transient });
}

export async function openSource(collection: Opening, signal: AbortSignal): Promise<SourceDatabase> {
  const { contract, folder, variables, workFolder } = collection;
  const { location } = locate(contract, folder, variables);
  const relation = { table: contract.sourceTable, query: contract.query };
  try {
    return isPostgresUrl(location)
      ? await (await import('./postgres.ts')).openPostgres(location, relation, signal)
      : await (await import('./sqlite.ts')).openSqlite(location, relation, workFolder, signal);
  } catch (error) {
    throw failureOf(collection, error);
  }
}

export async function* collectRows(collection: Collection, context: Context): AsyncGenerator<Buffer | string, Report> {
  const database = await openSource(collection, context.signal);
  try {
    const { fields, sql } = extractionOf(collection, database);
    context.log('info', sql.replace(/\s+/g, ' '));
    yield copyLine(fields);
    let done = 0;
    for await (const chunk of database.copy(sql)) {
      done += chunk.length;
      context.progress({ done, total: null, unit: 'bytes' });
      yield chunk;
    }
    return {};
  } catch (error) {
    throw failureOf(collection, error);
  } finally {
    await database.close();
  }
}
