import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { KINDS, ROLES } from '../core/imdb.ts';
import { readLastBuild } from './ingest/last-build.ts';
import { parseDeclared } from './sources/parse-declared.ts';
import { VARIABLE } from './sources/variables.ts';

export const CONFIG_FILE_NAME = 'moviesgraph.config.json';

// Order and repeats mean nothing in these lists, so they must not look like a change of scope.
const asSet = (values: string[]): string[] => [...new Set(values)].sort();

function someOf(known: string[], defaults: string[]): z.ZodPrefault<z.ZodType<string[] | 'all'>> {
  const spelling = (text: string): string => known.find((word) => word.toLowerCase() === text.toLowerCase()) ?? text;
  const list = z.array(z.string().trim().transform(spelling).pipe(z.enum(known))).min(1);
  const error = `expected "all", or a list of some of ${known.join(', ')}`;
  return z.union([z.literal('all'), list.transform(asSet)], { error }).prefault(defaults);
}

const code = z
  .string()
  .trim()
  .regex(/^[a-z]{2,4}$/i, 'expected a code of two to four letters, such as "IT"');

// An address that names a variable can be checked only when it is called.
const webAddress = z
  .string()
  .refine((text) => text.search(VARIABLE) >= 0 || z.url({ protocol: /^https?$/ }).safeParse(text).success, {
    error: 'expected an http or https URL',
  });

const settingsSchema = z.strictObject({
  version: z.literal(1).default(1),
  scope: z
    .strictObject({
      kinds: someOf(KINDS, ['movie', 'tvMovie', 'tvSeries', 'tvMiniSeries']),
      roles: someOf(ROLES, ['actor', 'actress', 'director']),
      adult: z.boolean().default(false),
    })
    .prefault({}),
  localTitles: z
    .strictObject({
      regions: z.array(code.toUpperCase()).transform(asSet).default([]),
      languages: z.array(code.toLowerCase()).transform(asSet).default([]),
    })
    .prefault({}),
  /** Also loads title.episode, into `imdb.episodes`. */
  episodes: z.boolean().default(false),
  notify: z.strictObject({ url: webAddress.optional(), heartbeatUrl: webAddress.optional() }).prefault({}),
});

export interface Config extends z.output<typeof settingsSchema> {
  /** Null when there is no config file and the defaults apply. */
  file: string | null;
  /** Where a user's own `sources/` and `models/` are: beside the file. */
  folder: string | null;
}

export function parseConfig(settings: unknown, file: string | null = null): Config {
  return { ...parseDeclared(settingsSchema, settings, file ?? 'The config'), file, folder: file && dirname(file) };
}

async function readConfig(file: string): Promise<Config> {
  if (!existsSync(file)) throw new Error(`There is no config file ${file}: check --config and MOVIESGRAPH_CONFIG.`);
  let settings: unknown;
  try {
    settings = JSON.parse(new TextDecoder().decode(await readFile(file)));
  } catch (cause) {
    throw new Error(`Cannot read the config file ${file} as JSON: ${(cause as Error).message}.`, { cause });
  }
  return parseConfig(settings, file);
}

/** The file named, else the one in the current folder, else the one that the last build used, else the defaults. */
export async function loadConfig(options: { config?: string; dataDir: string; cwd?: string }): Promise<Config> {
  if (options.config) return readConfig(resolve(options.config));
  const here = resolve(options.cwd ?? '.', CONFIG_FILE_NAME);
  if (existsSync(here)) return readConfig(here);
  const last = (await readLastBuild(options.dataDir))?.configFile;
  if (!last) return parseConfig({});
  if (existsSync(last)) return readConfig(last);
  throw new Error(
    `The config file that the last build used, ${last}, is gone: put it back, or name one with --config.`,
  );
}
