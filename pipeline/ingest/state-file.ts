import { mkdir, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { replaceFile } from '../../db/replace-file.ts';

const VERSION = 1;

/** Reads one of the small JSON files in which the data folder remembers things. Null when there is none yet. */
export async function readState<T>(file: string): Promise<T | null> {
  let stored: { version?: unknown };
  try {
    stored = JSON.parse(await readFile(file, 'utf8'));
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ENOENT') return null;
    throw new Error(`Cannot read ${file} (${(cause as Error).message}): restore it, or delete it.`, { cause });
  }
  const { version, ...state } = stored;
  if (version !== VERSION) throw new Error(`${file} was written by another version of MoviesGraph: upgrade this one.`);
  return state as T;
}

/** Replaces the file whole or not at all. It is private, because a URL in it may hold a password. */
export async function writeState<T extends object>(file: string, state: T): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await replaceFile(file, JSON.stringify({ version: VERSION, ...state }, null, 2));
}
