import { createHash } from 'node:crypto';
import { type FileHandle, mkdir, open, rename, rm, stat } from 'node:fs/promises';
import { isAbsolute, join, resolve } from 'node:path';
import type { Contract } from '../../sources/contract.ts';
import type { Reading } from '../reading.ts';
import { readState, writeState } from '../state-file.ts';

/** What a server said of one version of a file. */
export interface Validators {
  /** A checksum of the URL, since an ETag means nothing at another address. */
  from: string;
  etag: string | null;
  lastModified: string | null;
}

export interface SourceFile {
  /** As people know it: `title.basics.tsv.gz`. */
  name: string;
  /** From the store's folder; absolute for a dump that is read where it lies. */
  path: string;
  checksum: string;
  bytes: number;
  /** Changes whenever the file is written to, so that an untouched file need not be read again. */
  stamp: string;
  /** `YYYY-MM-DD` */
  date: string | null;
  /** Where it was copied or downloaded from. */
  validators: Validators | null;
}

/** Before there were ledgers, users' files were kept here too, with their format and whether later files added to them. */
export interface KeptFile extends SourceFile {
  format?: Contract['format'];
  accumulated?: boolean;
}

export interface StoreState {
  /** The file that the source had when it was last fetched. */
  current: SourceFile | null;
  /** Whether `current` was refused, which makes its validators worthless. */
  refused: boolean;
  /** Of one of IMDb's sources: the last download that was published. */
  kept: KeptFile[];
  /** Of a user's source: how its contract said to read `current`, and the earlier files that have yet to be loaded. */
  reading?: Reading;
  waiting?: { file: SourceFile; reading?: Reading }[];
  /** The version of which `partialPath` holds the start. */
  partial: Validators | null;
}

export const STATE_FILE = 'files.json';

/** One source's folder in the data folder. Files are named by content, so a new one never overwrites a good one. */
export class FileStore {
  readonly folder: string;
  readonly partialPath: string;

  constructor(dataDir: string, source: string) {
    this.folder = join(dataDir, 'files', source);
    this.partialPath = join(this.folder, 'partial');
  }

  pathOf(file: SourceFile): string {
    return resolve(this.folder, file.path);
  }

  async read(): Promise<StoreState> {
    const state = await readState<StoreState>(join(this.folder, STATE_FILE));
    return state ?? { current: null, refused: false, kept: [], partial: null };
  }

  async update(changes: Partial<StoreState>): Promise<void> {
    const before = await this.read();
    const after = { ...before, ...changes };
    if (JSON.stringify(after) !== JSON.stringify(before)) await writeState(join(this.folder, STATE_FILE), after);
  }

  async clearPartial(): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    await rm(this.partialPath, { force: true });
  }

  /** Moves the finished partial file to its place. */
  async admitPartial(name: string): Promise<Omit<SourceFile, 'date' | 'validators'>> {
    const { checksum, bytes } = await identify(this.partialPath);
    const path = `${checksum.slice(0, 12)}-${name.replace(/[^\w.-]+/g, '_').slice(-100)}`;
    await rename(this.partialPath, join(this.folder, path));
    return { name, path, checksum, bytes, stamp: await stampOf(join(this.folder, path)) };
  }

  /** The file with its present stamp, or null when it is gone or has been changed. */
  async verify(file: SourceFile): Promise<SourceFile | null> {
    const found = await identify(this.pathOf(file), file).catch(() => null);
    return found?.checksum === file.checksum ? { ...file, ...found } : null;
  }

  /** Deletes those of the given files that are in this folder and are not current, kept or waiting. */
  async discard(files: SourceFile[]): Promise<void> {
    const { current, kept, waiting = [] } = await this.read();
    const needed = [current, ...kept, ...waiting.map(({ file }) => file)].map((file) => file && this.pathOf(file));
    const unneeded = files.filter((file) => !isAbsolute(file.path) && !needed.includes(this.pathOf(file)));
    await Promise.all(unneeded.map((file) => rm(this.pathOf(file), { force: true })));
  }
}

/** The change time is in it because no tool can set that back, as `cp -p` and rsync do the modification time. */
export async function stampOf(file: string | FileHandle): Promise<string> {
  const exact = { bigint: true } as const;
  const { ino, size, mtimeNs, ctimeNs } = await (typeof file === 'string' ? stat(file, exact) : file.stat(exact));
  return [ino, size, mtimeNs, ctimeNs].join(' ');
}

type Identity = Pick<SourceFile, 'checksum' | 'bytes' | 'stamp'>;

/** `onReading` is called if the file must be read. Any change after that call will show in its stamp. */
export async function identify(path: string, known?: Identity | null, onReading?: () => void): Promise<Identity> {
  const stamp = await stampOf(path);
  if (known?.stamp === stamp) return { checksum: known.checksum, bytes: known.bytes, stamp };
  onReading?.();
  const hash = createHash('sha256');
  // One buffer serves for every read, where a stream would leave a gigabyte of them to collect.
  const chunk = Buffer.allocUnsafe(1024 * 1024);
  const file = await open(path);
  try {
    for (let bytes = 0; ; ) {
      const { bytesRead } = await file.read(chunk);
      if (bytesRead === 0) return { checksum: hash.digest('hex'), bytes, stamp };
      hash.update(chunk.subarray(0, bytesRead));
      bytes += bytesRead;
    }
  } finally {
    await file.close();
  }
}
