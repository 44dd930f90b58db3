import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, parse, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import YAML from 'yaml';
import { parseDeclared } from '../sources/parse-declared.ts';
import { problemOf } from './compile-graph.ts';
import type { ModelText } from './compile-model.ts';
import { type Declaration, declarationSchema } from './declaration.ts';
import { LAYERS, type Model, type Problem } from './model.ts';

const BUILT_IN = fileURLToPath(new URL('../models', import.meta.url));

type ModelFiles = Omit<ModelText, 'sql' | 'declaration'>;

const readText = (file: string): string =>
  new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)).replace(/\r\n?/g, '\n');

function readYaml(file: string): unknown {
  try {
    return YAML.parse(readText(file));
  } catch (error) {
    // The parser follows its message with an excerpt of the file.
    throw new Error(`${file} is not valid YAML: ${(error as Error).message.split(':\n')[0]}`);
  }
}

function readDeclaration(file: string): Declaration {
  return parseDeclared(declarationSchema, (existsSync(file) && readYaml(file)) || {}, file);
}

/** A model's layer is its top folder's name. Anywhere else, it is a draft. */
function findModels(folder: string, origin: Model['origin']): ModelFiles[] {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const isHidden = (path: string): boolean => path.split(sep).some((part) => part.startsWith('.'));
  return paths
    .filter((path) => /\.sql$/i.test(path) && !isHidden(path))
    .sort()
    .map((path) => {
      const { dir, name } = parse(path);
      const stem = join(folder, dir, name);
      return {
        name,
        layer: LAYERS.find((layer) => layer === dir.split(sep)[0]?.toLowerCase()) ?? 'draft',
        origin,
        file: join(folder, path),
        declarationFile: existsSync(`${stem}.yml`) ? `${stem}.yml` : `${stem}.yaml`,
      };
    });
}

/** The built-in models, then the user's own from `models/` beside the config file. Drafts come last. */
export function readModels(configFolder: string | null): { texts: ModelText[]; unreadable: Problem[] } {
  const own = configFolder ? findModels(join(configFolder, 'models'), 'user') : [];
  own.sort((a, b) => LAYERS.indexOf(a.layer) - LAYERS.indexOf(b.layer));
  const texts: ModelText[] = [];
  const unreadable: Problem[] = [];
  for (const files of [...findModels(BUILT_IN, 'built-in'), ...own]) {
    try {
      texts.push({ ...files, sql: readText(files.file), declaration: readDeclaration(files.declarationFile) });
    } catch (error) {
      unreadable.push(problemOf(files, (error as Error).message.replace(/\.$/, '')));
    }
  }
  return { texts, unreadable };
}
