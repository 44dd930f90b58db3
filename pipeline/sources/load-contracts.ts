import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import YAML from 'yaml';
import type { Config } from '../config.ts';
import { type Contract, contractSchema } from './contract.ts';
import { parseDeclared } from './parse-declared.ts';

const BUILT_IN = fileURLToPath(new URL('.', import.meta.url));

/** Short enough that `bronze_NAME` and a fingerprint fit PostgreSQL's 63 characters. */
const SOURCE_NAME = /^[a-z][a-z0-9_]{0,39}$/;

export const tableOf = (source: string): string => source.replaceAll('.', '_');

export function parseContract(declaration: unknown, file: string, builtIn = false): Contract {
  const declared = parseDeclared(contractSchema, declaration, file);
  const { name } = parse(file);
  const columns = declared.columns.map((column) => ({
    ...column,
    field: column.field ?? column.name,
    required: column.required || declared.key.includes(column.name) || declared.watermark === column.name,
  }));
  const { table: sourceTable, paging, each } = declared;
  const format = each ? 'answers' : paging ? 'pages' : (declared.format ?? 'copy');
  const contract: Contract = { ...declared, name, table: tableOf(name), sourceTable, file, builtIn, format, columns };
  if (!builtIn) checkUsersContract(contract);
  return contract;
}

function checkUsersContract({ name, file, location, command, columns, setting, fileOf }: Contract): void {
  if (!SOURCE_NAME.test(name)) {
    throw new Error(`Rename ${file}: a source's name is up to 40 lower-case letters, digits and underscores.`);
  }
  if (!location && !command) throw new Error(`${file} is not valid: location: expected the source's path or URL.`);
  if (setting || fileOf) throw new Error(`${file} is not valid: only IMDb's files have setting and fileOf.`);
  if (columns.some((column) => column.scope || column.yields)) {
    throw new Error(`${file} is not valid: only IMDb's files have scope and yields; filter the rows in a model.`);
  }
}

async function readContract(file: string, builtIn: boolean): Promise<Contract> {
  let declaration: unknown;
  try {
    declaration = YAML.parse(await readFile(file, 'utf8'));
  } catch (cause) {
    throw new Error(`Cannot read ${file} as YAML: ${(cause as Error).message.split(':\n')[0]}.`, { cause });
  }
  return parseContract(declaration, file, builtIn);
}

async function readFolder(folder: string): Promise<Contract[]> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  const files = names.filter((name) => /^[^.].*\.ya?ml$/.test(name)).sort();
  return Promise.all(files.map((name) => readContract(join(folder, name), folder === BUILT_IN)));
}

/** IMDb's contracts, then the user's own from `sources/` beside the config file. */
export async function loadContracts({ folder }: Pick<Config, 'folder'>): Promise<Contract[]> {
  const contracts = [...(await readFolder(BUILT_IN)), ...(folder ? await readFolder(join(folder, 'sources')) : [])];
  const twin = contracts.find(({ table }, at) => contracts.findIndex((other) => other.table === table) < at);
  if (twin) throw new Error(`Rename ${twin.file}: another source already fills staging.${twin.table}.`);
  return contracts;
}
