// Builds dist/. Name parts (server, explorer, console) to build only those.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const SERVER_FOLDERS = ['api', 'cli', 'db', 'pipeline'];

/** @param {string} tool @param {string[]} args */
const run = (tool, args) =>
  execFileSync(join(root, 'node_modules/.bin', tool), args, { cwd: root, stdio: ['ignore', 2, 2] });

function buildServer() {
  for (const folder of SERVER_FOLDERS) {
    const output = join(root, 'dist', folder);
    rmSync(output, { recursive: true, force: true });
    // SQL, declarations and the demo are read from beside the compiled code.
    cpSync(join(root, folder), output, { recursive: true, filter: (path) => !path.endsWith('.ts') });
  }
  run('tsc', ['-p', 'tsconfig.build.json']);
  chmodSync(join(root, 'dist/cli/main.js'), 0o755);
}

const named = process.argv.slice(2);
for (const part of named.length > 0 ? named : ['server', 'explorer', 'console']) {
  if (part === 'server') buildServer();
  else run('vite', ['build', '--mode', part, '--logLevel', 'warn']);
}
