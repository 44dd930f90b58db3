import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { CONFIG_FILE_NAME, type Config } from './config.ts';

/** Where a user's own sources and models go: beside the config file, or else in the current folder. */
export const ownFolderOf = (config: Config): string => config.folder ?? resolve('.');

/** Writes new files by their paths, and a config file if there is none for them to lie beside. Returns all the paths. */
export async function writeOwnFiles(config: Config, texts: Record<string, string>): Promise<string[]> {
  const all = {
    ...(!config.file && { [join(ownFolderOf(config), CONFIG_FILE_NAME)]: '{\n  "version": 1\n}\n' }),
    ...texts,
  };
  for (const [path, text] of Object.entries(all)) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text, { flag: 'wx' });
  }
  return Object.keys(all);
}
