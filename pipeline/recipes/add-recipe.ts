import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { extname, join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Project } from '../project.ts';
import { ownFolderOf, writeOwnFiles } from '../write-own-files.ts';
import type { RecipeName } from './recipes.ts';

/** Copies a recipe's sources and models into the user's folder, all or none. Returns the paths that it wrote. */
export async function addRecipe(recipe: RecipeName, { config, contracts, models }: Project): Promise<string[]> {
  const folder = fileURLToPath(new URL(recipe, import.meta.url));
  const takenNames = [...contracts, ...models].map(({ name }) => name);
  const texts: Record<string, string> = {};
  for (const path of (await readdir(folder, { recursive: true })).filter(extname).sort()) {
    const [target, { name }] = [join(ownFolderOf(config), path), parse(path)];
    if (takenNames.includes(name) || existsSync(target)) {
      throw new Error(
        `A source or model is already named ${name}, so nothing was written. To start again, delete the recipe's files first.`,
      );
    }
    texts[target] = await readFile(join(folder, path), 'utf8');
  }
  return writeOwnFiles(config, texts);
}
