import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import envPaths from 'env-paths';

export const OLDEST_MAJOR = 15;

export interface Binaries {
  folder: string;
  major: number;
}

/** Where conda-forge's programs are installed. Root's home is closed to the account that runs PostgreSQL for it. */
export const CONDA_PREFIX =
  process.getuid?.() === 0 ? '/opt/moviesgraph' : join(envPaths('moviesgraph', { suffix: '' }).cache, 'conda');

function versionedFolders(parent: string, pattern: RegExp): string[] {
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .filter((name) => pattern.test(name))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => join(parent, name, 'bin'));
}

function* candidateFolders(): Generator<string> {
  yield* (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const configured = spawnSync('pg_config', ['--bindir'], { encoding: 'utf8' });
  if (configured.status === 0) yield configured.stdout.trim();
  yield* versionedFolders('/usr/lib/postgresql', /^\d+$/);
  yield* versionedFolders('/opt/homebrew/opt', /^postgresql(@\d+)?$/);
  yield* versionedFolders('/usr/local/opt', /^postgresql(@\d+)?$/);
  yield join(CONDA_PREFIX, 'bin');
}

function inspect(candidate: string): Binaries | null {
  if (!existsSync(join(candidate, 'postgres'))) return null;
  const folder = dirname(realpathSync(join(candidate, 'postgres')));
  const { stdout } = spawnSync(join(folder, 'postgres'), ['--version'], { encoding: 'utf8' });
  const major = Number(/\(PostgreSQL\) (\d+)/.exec(stdout ?? '')?.[1]);
  return major >= OLDEST_MAJOR && existsSync(join(folder, 'initdb')) ? { folder, major } : null;
}

/** The machine's PostgreSQL of the preferred major version if it has one, else the first that is new enough. */
export function findBinaries(preferredMajor?: number): Binaries | null {
  const chosen = process.env.MOVIESGRAPH_POSTGRES_BIN;
  let first: Binaries | null = null;
  for (const candidate of chosen ? [chosen] : candidateFolders()) {
    const binaries = inspect(candidate);
    if (binaries && (preferredMajor ?? binaries.major) === binaries.major) return binaries;
    first ??= binaries;
  }
  if (chosen && !first) {
    throw new Error(`MOVIESGRAPH_POSTGRES_BIN names ${chosen}, which holds no PostgreSQL ${OLDEST_MAJOR} or later.`);
  }
  return first;
}
