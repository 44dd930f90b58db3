// Builds dist/. Name parts (server, explorer, console) to build only those.
import { chmodSync, cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD_STAMP, installDependencies, root, runOrExit, SERVER_FOLDERS } from './prepare-checkout.js';

/** @param {string} tool @param {string[]} args */
const run = (tool, args) => runOrExit(join(root, 'node_modules/.bin', tool), args, { stdio: ['ignore', 2, 2] });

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

// npm runs this to pack a fresh clone, before anything is installed.
if (!existsSync(join(root, 'node_modules/.bin/vite'))) installDependencies();

const named = process.argv.slice(2);
for (const part of named.length > 0 ? named : ['server', 'explorer', 'console']) {
  if (part === 'server') buildServer();
  else run('vite', ['build', '--mode', part, '--logLevel', 'warn']);
}
if (named.length === 0) writeFileSync(BUILD_STAMP, '');
