import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, resolve } from 'node:path';
import type { Database } from '../../../db/connections.ts';
import { TableError } from '../../../tables/table-error.ts';
import { CONFIG_FILE_NAME, type Config } from '../../config.ts';
import type { Contract, ContractDeclaration } from '../../sources/contract.ts';
import { parseContract } from '../../sources/load-contracts.ts';
import { secretsOf } from '../../sources/variables.ts';
import { labelOfTemplate, URL_PARTS } from '../collect/locate.ts';
import { resolveLocation } from '../origin.ts';
import { contractText, draftDeclaration, draftSql } from './draft-texts.ts';
import { Secrets } from './hide-secrets.ts';
import { inferKey } from './infer-key.ts';
import { type Access, type Sample, type Sampling, sampleSource } from './sample-source.ts';
import { sqlNameOf } from './sql-name.ts';

export interface SourceRequest extends Partial<Pick<Contract, 'name' | 'mode' | 'key' | 'watermark' | 'since'>> {
  /** As the user gave it: a path is from the current folder, and a URL may hold secrets. */
  access: Access;
  /** The columns of a title's name, its year and its kind. */
  match?: string[];
}

export interface Project {
  config: Config;
  /** The names of its sources and models. */
  takenNames: string[];
  /** Needed only for `each`. */
  database?: Database;
  signal: AbortSignal;
}

export interface AddedSource {
  contract: Contract;
  rows: number;
  notes: string[];
  written: string[];
}

const ADVICE = {
  encoding: 'name its encoding with --encoding, such as windows-1252 or utf-16le, or save it as UTF-8',
  entry: 'choose one with --entry',
  sheet: 'choose one with --sheet',
  rows: 'give the path of the array with --rows',
};

function nameOf({ name: given, access }: SourceRequest): string {
  const { table, entry, location = '', command = [] } = access;
  const steps = labelOfTemplate(location)
    .split('/')
    .filter((step) => step && !step.includes('{'));
  const file = entry ?? steps.at(-1) ?? command.findLast((word) => /^[\w./-]+\.\w+$/.test(word)) ?? command[0] ?? '';
  const stem = basename(file).replace(/(\.[a-z][a-z\d]{0,6})?(\.gz|\.zip)?$/i, '');
  const name = sqlNameOf(given ?? table?.split('.').at(-1) ?? stem, 40);
  // The last part of a link that is shared is often its secret.
  if (/^[a-z]/.test(name) && (given || !/^(?=.*\d)[a-z\d]{16,}$/i.test(stem))) return name;
  throw new Error("A source's name starts with a letter from a to z: give one with --name.");
}

/** What can be written for anyone to read, and still holds when the folder is moved. */
function portable({ location, headers, command, ...rest }: Access, folder: string, secrets: Secrets): Access {
  const fromFolder = (path: string): string =>
    relative(folder, path).startsWith('..') ? path : relative(folder, path);
  const isPath = location && !location.startsWith('${') && (!URL_PARTS.test(location) || location.startsWith('file:'));
  const hidden = Object.entries(headers ?? {}).map(([name, value]) => [name, secrets.hideInHeader(name, value)]);
  return {
    location: isPath ? fromFolder(resolveLocation(location)) : location && secrets.hideInUrl(location),
    command: command && secrets.hideInCommand(command),
    headers: headers && Object.fromEntries(hidden),
    ...rest,
  };
}

function declare(request: SourceRequest, { access, columns, doubts, keyFields }: Sample): ContractDeclaration {
  const columnNamed = (text: string): string => {
    const column = columns.find(({ name, field }) => field === text || name === sqlNameOf(text, 63));
    if (column) return column.name;
    throw new Error(`There is no column ${text}: choose from ${columns.map(({ name }) => name).join(', ')}.`);
  };
  const { since } = request;
  const watermark = request.watermark && columnNamed(request.watermark);
  const key = (request.key ?? keyFields)?.map(columnNamed) ?? inferKey(columns, watermark);
  // A row whose watermark says when it was changed comes again with the key that it had.
  const isChangeTime =
    /updat|modif|chang|edit/.test(watermark ?? '') && key.length > 0 && !key.includes(watermark ?? '');
  const mode = request.mode ?? (isChangeTime ? 'upsert' : watermark ? 'append' : 'replace');
  if (mode === 'append' && !watermark) throw new Error('Name the column that grows, such as a year, with --watermark.');
  if (mode !== 'replace' && watermark && doubts.has(watermark)) {
    // As text, 31/01/2024 is past 01/02/2024 and "Total" is past every year, so later rows would be skipped.
    throw new Error(
      `${watermark} cannot be the watermark yet: add the file without --watermark, then set its type, the mode and ` +
        `the watermark in the contract. Its type is in doubt, since ${doubts.get(watermark)}.`,
    );
  }
  if (mode === 'upsert' && key.length === 0) throw new Error('Name the columns that identify a row with --key.');
  const [name, year, kind] = request.match?.map(columnNamed) ?? [];
  const origin = access.table ?? access.command?.[0] ?? basename(labelOfTemplate(access.location ?? ''));
  return {
    version: 1,
    description: `The rows ${access.command ? 'printed by' : 'of'} ${origin}.`,
    ...access,
    since,
    mode,
    watermark,
    key,
    match: name ? { name, year, kind } : undefined,
    columns: columns.map(({ values: _, ...column }) => column),
  };
}

/** Nothing here goes through a run's journal, so its own messages have their secrets masked here. */
async function takeSample(access: Access, sampling: Omit<Sampling, 'workFolder'>): Promise<Sample> {
  const workFolder = await mkdtemp(join(tmpdir(), 'moviesgraph-'));
  try {
    return await sampleSource(access, { ...sampling, workFolder });
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const advice = error instanceof TableError && error.option ? `: ${ADVICE[error.option]}` : '';
    const message = error instanceof TableError ? `${sampling.name}: ${error.message}${advice}.` : error.message;
    const secrets = secretsOf(access as Contract, sampling.variables);
    throw new Error(
      secrets.reduce((masked, secret) => (secret.length > 3 ? masked.replaceAll(secret, '***') : masked), message),
    );
  } finally {
    await rm(workFolder, { recursive: true });
  }
}

/**
 * Writes a contract and a draft model for a source, and a config file if there is none for them to lie beside.
 * It overwrites nothing, and writes nothing unless the source can be read.
 */
export async function addSource(
  request: SourceRequest,
  { config, takenNames, database, signal }: Project,
): Promise<AddedSource> {
  const configFile = config.file ?? resolve(CONFIG_FILE_NAME);
  const folder = dirname(configFile);
  const name = nameOf(request);
  const file = join(folder, 'sources', `${name}.yaml`);
  const draft = join(folder, 'models', 'drafts', name);
  if (takenNames.includes(name) || [file, `${draft}.sql`, `${draft}.yaml`].some(existsSync)) {
    throw new Error(`A source or model is already named ${name}: edit that one, or choose another name with --name.`);
  }

  const secrets = new Secrets(name, folder);
  const access = portable(request.access, folder, secrets);
  const context = { signal, log() {}, progress() {} };
  const sample = await takeSample(access, { name, file, folder, variables: secrets.variables, database, context });
  const declaration = declare(request, sample);
  const contract = parseContract(declaration, file);
  const texts = {
    ...(!config.file && { [configFile]: '{\n  "version": 1\n}\n' }),
    [file]: contractText(declaration),
    [`${draft}.sql`]: draftSql(contract),
    [`${draft}.yaml`]: draftDeclaration(contract),
  };
  const saved = await secrets.save();
  for (const [path, text] of Object.entries(texts)) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text, { flag: 'wx' });
  }
  const hidden = [...secrets.added.keys()].map(
    (variable) => `The contract names \${${variable}}, whose value is in .env.`,
  );
  return {
    contract,
    rows: sample.rows,
    notes: [...sample.notes, ...hidden],
    written: [...Object.keys(texts), ...saved],
  };
}
