import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** The path of the first of these programs that exists: a name is looked for on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find((path) => existsSync(path));
}
