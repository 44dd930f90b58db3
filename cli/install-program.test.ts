import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { installProgram, POSTGRESQL } from './install-program.ts';

// The only programs on PATH are stand-ins for package managers.
let folder;
const provide = (name, script) => writeFile(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
const install = () => installProgram(POSTGRESQL, () => existsSync(join(folder, 'installed')));

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'moviesgraph-path-'));
  vi.stubEnv('PATH', folder);
  vi.spyOn(process, 'getuid').mockReturnValue(1000);
});

afterEach(async () => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  await rm(folder, { recursive: true });
});

test('an ordinary user without sudo is told the one command to run', async () => {
  await provide('apt-get', `: > ${folder}/installed`);
  await expect(install()).rejects.toThrow('Install it with: sudo apt-get update && sudo apt-get install -y postgresql');
});

test('the next package manager is tried when one fails', async () => {
  await provide('brew', 'exit 1');
  await provide('micromamba', `echo "$@" > ${folder}/installed`);
  await install();
  expect(await readFile(join(folder, 'installed'), 'utf8')).toMatch(/--override-channels -c conda-forge postgresql$/m);
});
