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

const aptHas = (version) => provide('apt-cache', `echo '  Candidate: ${version}'`);

test('an ordinary user without sudo is told the one command to run', async () => {
  await aptHas('15+248');
  await provide('apt-get', `: > ${folder}/installed`);
  await expect(install()).rejects.toThrow('Install it with: sudo apt-get update && sudo apt-get install -y postgresql');
});

test('the next package manager is tried when one fails', async () => {
  await provide('brew', 'exit 1');
  await provide('micromamba', `echo "$@" > ${folder}/installed`);
  await install();
  expect(await readFile(join(folder, 'installed'), 'utf8')).toMatch(/--override-channels -c conda-forge postgresql$/m);
});

test("apt's PostgreSQL 14 is never installed: conda-forge's is, or the way to a newer one is named", async () => {
  vi.spyOn(process, 'getuid').mockReturnValue(0);
  await aptHas('14+238');
  await provide('apt-get', `: > ${folder}/asked`);
  await expect(install()).rejects.toThrow(/15 or later is not installed.*apt has only version 14.*own apt repository/);
  await provide('micromamba', `: > ${folder}/installed`);
  await install();
  expect(existsSync(join(folder, 'asked'))).toBe(false);
});

test('where apt has no lists yet, it is asked for a version that will do', async () => {
  vi.spyOn(process, 'getuid').mockReturnValue(0);
  await aptHas('(none)');
  await provide('apt-get', `echo "$@" >> ${folder}/asked; echo "echo '  Candidate: 14+238'" >> ${folder}/apt-cache`);
  await expect(install()).rejects.toThrow(/apt has only version 14/);
  expect(await readFile(join(folder, 'asked'), 'utf8')).toBe('update\nsatisfy -y postgresql (>= 15)\n');
});
