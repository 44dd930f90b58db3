import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { finishImport, prepareImport } from '../../lists/import-list.ts';
import { MAX_FILE_BYTES } from '../../lists/reading/text.ts';
import { ImportOptions } from '../../lists/schemas.ts';
import { withMarts } from '../../lists/with-marts.ts';
import { report } from '../output.ts';
import type { ReportOptions } from '../settings.ts';
import { withDatabase } from '../with-database.ts';
import { describeImport } from './describe-import.ts';
import { storeOf } from './stored.ts';

const READ_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder. Name one CSV file in it',
  EACCES: 'you may not read it',
};

/** Stops one byte past the limit: enough for the file to be refused, however large it is. */
async function readBytes(path: string): Promise<Buffer> {
  return buffer(createReadStream(path, { end: MAX_FILE_BYTES })).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Cannot read ${path}: ${READ_FAULTS[error.code ?? ''] ?? error.message}.`);
  });
}

export async function runImport(path: string, options: ReportOptions): Promise<void> {
  const store = storeOf(options);
  const file = { name: basename(path), bytes: await readBytes(path) };
  const prepared = await prepareImport(store, file, ImportOptions.strip().parse(options));
  const result = await withDatabase(options, ({ database, signal }) =>
    withMarts(database.urls.api, (marts) => finishImport(store, marts, prepared), signal),
  );
  report(options, result, describeImport);
}
