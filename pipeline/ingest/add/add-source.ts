import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { CONFIG_FILE_NAME, type Config } from '../../config.ts';
import type { Contract, ContractDeclaration } from '../../sources/contract.ts';
import { parseContract } from '../../sources/load-contracts.ts';
import { download } from '../fetch/download.ts';
import { FileStore } from '../fetch/file-store.ts';
import { isUrl, labelOf, resolveLocation } from '../origin.ts';
import { contractText, draftDeclaration, draftSql } from './draft-texts.ts';
import { type Inference, inferColumns } from './infer-columns.ts';
import { inferKey } from './infer-key.ts';
import { sqlNameOf } from './sql-name.ts';

export interface SourceRequest {
  /** A path or a URL. */
  file: string;
  name?: string;
  mode?: Contract['mode'];
  key?: string[];
  watermark?: string;
}

export interface AddedSource {
  contract: Contract;
  rows: number;
  notes: string[];
  written: string[];
}

async function inferFrom(location: string): Promise<Inference> {
  const fileName = basename(labelOf(location));
  if (!isUrl(location)) {
    if (!(await stat(location).catch(() => null))?.isFile()) throw new Error(`There is no file ${location}.`);
    return inferColumns(location, fileName);
  }
  const folder = await mkdtemp(join(tmpdir(), 'moviesgraph-'));
  try {
    const store = new FileStore(folder, 'sample');
    const job = { source: fileName, url: location, store, known: null };
    const file = await download(job, { signal: new AbortController().signal, log() {}, progress() {} });
    return await inferColumns(store.pathOf(file), fileName);
  } finally {
    await rm(folder, { recursive: true });
  }
}

function nameOf(request: SourceRequest, location: string): string {
  const stem = basename(labelOf(location)).replace(/(\.(csv|tsv|tab|txt|jsonl?|ndjson))?(\.gz)?$/i, '');
  const name = sqlNameOf(request.name ?? stem, 40);
  if (!/^[a-z]/.test(name)) throw new Error("A source's name starts with a letter from a to z: give one with --name.");
  return name;
}

function declare(request: SourceRequest, location: string, inference: Inference): ContractDeclaration {
  const { format, columns, doubts } = inference;
  const columnNamed = (text: string): string => {
    const column = columns.find(({ name, field }) => field === text || name === sqlNameOf(text, 63));
    if (!column)
      throw new Error(`There is no column ${text}: choose from ${columns.map(({ name }) => name).join(', ')}.`);
    return column.name;
  };
  const watermark = request.watermark && columnNamed(request.watermark);
  const mode = request.mode ?? (watermark ? 'append' : 'replace');
  const key = request.key?.map(columnNamed) ?? inferKey(columns, watermark);
  if (mode === 'append' && !watermark) throw new Error('Name the column that grows, such as a year, with --watermark.');
  if (mode === 'append' && watermark && doubts.has(watermark)) {
    // As text, 31/01/2024 is past 01/02/2024 and "Total" is past every year, so later rows would be skipped.
    throw new Error(
      `${watermark} cannot be the watermark yet: add the file without --watermark, then set its type, the mode and ` +
        `the watermark in the contract. Its type is in doubt, since ${doubts.get(watermark)}.`,
    );
  }
  if (mode === 'upsert' && key.length === 0) throw new Error('Name the columns that identify a row with --key.');
  const described = columns.map(({ values: _, ...column }) => ({ ...column, description: '' }));
  const description = `The rows of ${basename(labelOf(location))}.`;
  return { version: 1, description, location, format, mode, watermark, key, columns: described };
}

/**
 * Writes a contract and a draft model for a file, and a config file if there is none for them to lie beside.
 * It overwrites nothing, and takes none of the `takenNames`.
 */
export async function addSource(request: SourceRequest, config: Config, takenNames: string[]): Promise<AddedSource> {
  const configFile = config.file ?? resolve(CONFIG_FILE_NAME);
  const folder = dirname(configFile);
  const location = resolveLocation(request.file);
  const name = nameOf(request, location);
  const contractFile = join(folder, 'sources', `${name}.yaml`);
  const draft = join(folder, 'models', 'drafts', name);
  if (takenNames.includes(name) || [contractFile, `${draft}.sql`, `${draft}.yaml`].some(existsSync)) {
    throw new Error(`A source or model is already named ${name}: edit that one, or choose another name with --name.`);
  }

  const inference = await inferFrom(location);
  // A path within the folder is written relative to it, so that the folder can be moved or shared.
  const portable =
    isUrl(location) || relative(folder, location).startsWith('..') ? location : relative(folder, location);
  const declaration = declare(request, portable, inference);
  const contract = parseContract(declaration, contractFile);
  const texts = {
    ...(!config.file && { [configFile]: '{\n  "version": 1\n}\n' }),
    [contractFile]: contractText(declaration),
    [`${draft}.sql`]: draftSql(contract),
    [`${draft}.yaml`]: draftDeclaration(contract),
  };
  for (const [file, text] of Object.entries(texts)) {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text, { flag: 'wx' });
  }
  return { contract, rows: inference.rows, notes: inference.notes, written: Object.keys(texts) };
}
