// Plain JavaScript with no dependencies, because it runs before any are installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..');
export const BUILD_STAMP = join(root, 'dist/.built');
export const SERVER_FOLDERS = ['api', 'cli', 'console', 'core', 'db', 'lists', 'matching', 'pipeline', 'tables'];
const BUILD_SETTINGS = [
  'package-lock.json',
  'scripts/build.js',
  'tsconfig.build.json',
  'tsconfig.json',
  'vite.config.ts',
];
const BUILD_INPUTS = [...SERVER_FOLDERS, 'web', ...BUILD_SETTINGS];

/** @param {string} path @returns {number} When it, or anything inside it, last changed. */
function changedAt(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

/** @param {string} command @param {string[]} args @param {import('node:child_process').SpawnSyncOptions} [options] */
export function runOrExit(command, args, options = {}) {
  const { status } = spawnSync(command, args, { cwd: root, stdio: 'inherit', ...options });
  if (status !== 0) process.exit(status ?? 1);
}

export function installDependencies() {
  console.error('Installing dependencies…');
  // Under `npm install --global` from a git URL, or `npm pack --dry-run`, this npm would inherit those flags.
  const here = ['--global=false', '--location=project', `--prefix=${root}`, '--dry-run=false'];
  runOrExit('npm', ['ci', ...here, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], {
    stdio: [0, 2, 2],
  });
}

/** Installs and builds whatever is missing or older than its sources. */
export function prepareCheckout() {
  if (changedAt(join(root, 'node_modules/.package-lock.json')) < changedAt(join(root, 'package-lock.json'))) {
    installDependencies();
  }
  if (changedAt(BUILD_STAMP) < Math.max(...BUILD_INPUTS.map((input) => changedAt(join(root, input))))) {
    console.error('Building…');
    runOrExit(process.execPath, ['scripts/build.js']);
  }
}
