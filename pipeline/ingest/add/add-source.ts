import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, relative } from 'node:path';
import type { Database } from '../../../db/connections.ts';
import { TableError } from '../../../tables/table-error.ts';
import type { Config } from '../../config.ts';
import type { Contract, ContractDeclaration } from '../../sources/contract.ts';
import { parseContract } from '../../sources/load-contracts.ts';
import { secretsOf } from '../../sources/variables.ts';
import { ownFolderOf, writeOwnFiles } from '../../write-own-files.ts';
import { labelOfTemplate, URL_PARTS } from '../collect/locate.ts';
import { resolveLocation } from '../origin.ts';
import { contractText, draftDeclaration, draftSql } from './draft-texts.ts';
import { LOOKS_RANDOM, Secrets } from './hide-secrets.ts';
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
  const mayBeSecret = !given && URL_PARTS.test(location) && LOOKS_RANDOM.test(name);
  if (/^[a-z]/.test(name) && !mayBeSecret) return name;
  throw new Error('Give the source a name with --name, starting with a letter from a to z.');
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
  const label = labelOfTemplate(access.location ?? '');
  const origin = access.table ?? access.command?.[0] ?? (access.each ? label : basename(label));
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
    const secrets = secretsOf(access, sampling.variables);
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
  const folder = ownFolderOf(config);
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
  const saved = await secrets.save();
  const written = await writeOwnFiles(config, {
    [file]: contractText(declaration),
    [`${draft}.sql`]: draftSql(contract),
    [`${draft}.yaml`]: draftDeclaration(contract),
  });
  const hidden = [...secrets.added.keys()].map((variable) => `The value of \${${variable}} is in .env.`);
  return { contract, rows: sample.rows, notes: [...sample.notes, ...hidden], written: [...written, ...saved] };
}
