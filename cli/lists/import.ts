import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { finishImport, prepareImport } from '../../lists/import-list.ts';
import type { ListFile } from '../../lists/reading/read-list.ts';
import { MAX_FILE_BYTES } from '../../lists/reading/read-sheet.ts';
import { ImportOptions } from '../../lists/schemas.ts';
import { report } from '../output.ts';
import type { ReportOptions } from '../settings.ts';
import { describeImport } from './describe-rows.ts';
import { libraryOf, withPublished } from './stored.ts';

const READ_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder. Name one file in it, or the ZIP that it came from',
  EACCES: 'you may not read it',
};

/** Stops one byte past the limit: enough for the file to be refused, however large it is. */
async function readFile(path: string): Promise<ListFile> {
  // One large chunk goes back to the system when it is freed. Chunks of 64 KB stayed, and added 35 MB to the peak.
  const stream = createReadStream(path, { end: MAX_FILE_BYTES, highWaterMark: MAX_FILE_BYTES + 1 });
  const chunks = await stream.toArray().catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Cannot read ${path}: ${READ_FAULTS[error.code ?? ''] ?? error.message}.`);
  });
  return { name: basename(path), content: Buffer.concat(chunks) };
}

export async function runImport(path: string, options: ReportOptions): Promise<void> {
  const library = libraryOf(options);
  // The file gets no variable here, so that its bytes are freed before the rows are matched.
  const prepared = await readFile(path).then((file) =>
    prepareImport(library.store, file, ImportOptions.strip().parse(options)),
  );
  report(options, await withPublished(options, (marts) => finishImport(library, marts, prepared)), describeImport);
}
