import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import type { TableFile } from './table.ts';
import { listNames, TableError } from './table-error.ts';

const MAX_ENTRIES = 10_000;
/** Folders, and what macOS adds to an archive. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.)/;
/** A workbook or a document is a ZIP file too, but nobody thinks of it as an archive. */
const DOCUMENT_PARTS = ['[Content_Types].xml', 'xl/workbook.xml', 'mimetype'];
const TABLE_NAME = /\.(csv|tsv|tab|jsonl?|ndjson|xlsx)$/i;

export const startsAsZip = (start: Buffer): boolean =>
  ['PK\x03\x04', 'PK\x05\x06'].includes(start.toString('latin1', 0, 4));

function damaged(cause: unknown): unknown {
  const { message, syscall } = cause as NodeJS.ErrnoException;
  if (cause instanceof TableError || syscall) return cause;
  return new TableError(`the ZIP file is cut short or damaged (${message})`, { cause });
}

/** An open ZIP file. An entry that unpacks to more than its stated size is refused, so that size can be trusted. */
export class Zip {
  readonly entries: Entry[] = [];
  readonly #file: ZipFile;

  private constructor(file: ZipFile) {
    this.#file = file;
  }

  static async open({ content }: Pick<TableFile, 'content'>): Promise<Zip> {
    let zip: Zip | undefined;
    try {
      const file = await (typeof content === 'string'
        ? yauzl.openPromise(content, { autoClose: false })
        : yauzl.fromBufferPromise(Buffer.from(content.buffer, content.byteOffset, content.length)));
      zip = new Zip(file);
      if (file.entryCount > MAX_ENTRIES) throw new TableError(`the ZIP file holds over ${MAX_ENTRIES} files`);
      for await (const entry of file.eachEntry()) if (!CLUTTER.test(entry.fileName)) zip.entries.push(entry);
      return zip;
    } catch (error) {
      zip?.close();
      throw damaged(error);
    }
  }

  get names(): string[] {
    return this.entries.map(({ fileName }) => fileName);
  }

  get isArchive(): boolean {
    return !this.names.some((name) => DOCUMENT_PARTS.includes(name));
  }

  /** The entry of that name, in any folder, since exports often name their folder after the day; else the only table. */
  choose(name: string | undefined): Entry {
    const tests: ((path: string) => boolean)[] = name
      ? [(path) => path === name, (path) => basename(path).toLowerCase() === name.toLowerCase()]
      : [() => true, (path) => TABLE_NAME.test(path)];
    for (const test of tests) {
      const [entry, another] = this.entries.filter(({ fileName }) => test(fileName));
      if (entry && !another) return entry;
    }
    if (this.entries.length === 0) throw new TableError('the ZIP file is empty');
    const fault = name ? `has no single file named ${name}` : 'holds several files';
    throw new TableError(`the ZIP file ${fault} (${listNames(this.names)})`, { option: 'entry' });
  }

  async *read(entry: Entry): AsyncGenerator<Buffer> {
    if (entry.isEncrypted()) throw new TableError('the ZIP file is locked with a password: unpack it first');
    let checksum = 0;
    try {
      for await (const chunk of await this.#file.openReadStreamPromise(entry)) {
        checksum = crc32(chunk, checksum);
        yield chunk;
      }
      if (checksum !== entry.crc32) throw new Error('wrong checksum');
    } catch (error) {
      throw damaged(error);
    }
  }

  close(): void {
    this.#file.close();
  }
}

/** The names of the files in a ZIP archive. Null for any other file, a workbook included. */
export async function listEntries(file: TableFile): Promise<string[] | null> {
  if (!startsAsZip(await readStart(file))) return null;
  const zip = await Zip.open(file);
  zip.close();
  return zip.isArchive ? zip.names : null;
}

/** The bytes that tell a packed file from a plain one. */
export async function readStart({ content, follow }: TableFile): Promise<Buffer> {
  if (typeof content !== 'string') return Buffer.from(content.subarray(0, 4));
  let start = Buffer.alloc(0);
  for await (const chunk of follow?.() ?? createReadStream(content, { end: 3 })) {
    start = Buffer.concat([start, chunk.subarray(0, 4)]);
    if (start.length >= 4) break;
  }
  return start;
}
