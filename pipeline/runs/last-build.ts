import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { withoutLogin } from './redact.ts';

const CONFIG_NAME = 'moviesgraph.config.json';

const lastBuildSchema = z.object({
  version: z.literal(1),
  source: z.string().nullable(),
  configFile: z.string().nullable(),
  /** Mirrors' URLs as they were given, by the URL without its login. The database holds only the latter. */
  logins: z.record(z.string(), z.string()),
});

/** Kept in the data folder, so that it outlives the database. */
export type LastBuild = z.infer<typeof lastBuildSchema>;

const fileIn = (dataDir: string): string => join(dataDir, 'last-build.json');

export async function readLastBuild(dataDir: string): Promise<LastBuild> {
  const file = fileIn(dataDir);
  if (!existsSync(file)) return { version: 1, source: null, configFile: null, logins: {} };
  const text = await readFile(file, 'utf8');
  try {
    return lastBuildSchema.parse(JSON.parse(text));
  } catch (cause) {
    throw new Error(`${file} is damaged or from a newer version; delete it, and build with --source and --config.`, {
      cause,
    });
  }
}

export async function updateLastBuild(dataDir: string, changes: Partial<LastBuild>): Promise<void> {
  const file = fileIn(dataDir);
  const before = await readLastBuild(dataDir);
  const after = { ...before, ...changes, logins: { ...before.logins, ...changes.logins } };
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  await mkdir(dataDir, { recursive: true });
  await writeFile(`${file}.new`, JSON.stringify(after, null, 2), { mode: 0o600, flush: true });
  await rename(`${file}.new`, file);
}

/** Remembers a mirror's login, or puts the remembered one back into a URL that has none. */
export async function withLogin(dataDir: string, source: string): Promise<string> {
  const bare = withoutLogin(source);
  if (bare === source) return (await readLastBuild(dataDir)).logins[bare] ?? source;
  await updateLastBuild(dataDir, { logins: { [bare]: source } });
  return source;
}

/** The config file that a command should use: the given one, the current folder's, the last build's, or none. */
export async function resolveConfigFile(options: { dataDir: string; config?: string }): Promise<string | null> {
  if (options.config) return resolve(options.config);
  if (existsSync(CONFIG_NAME)) return resolve(CONFIG_NAME);
  const { configFile } = await readLastBuild(options.dataDir);
  if (configFile && !existsSync(configFile)) {
    throw new Error(`The last build's config file, ${configFile}, is gone; put it back, or name one with --config.`);
  }
  return configFile;
}
