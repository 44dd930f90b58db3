import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { CONDA_PREFIX } from '../db/cluster/binaries.ts';
import { findProgram } from './find-program.ts';
import { notify } from './output.ts';

/** A program, and its package's name in each package manager that has it. */
export interface Installable {
  name: string;
  apt: string;
  brew: string;
  conda?: string;
}

export const POSTGRESQL: Installable = {
  name: 'PostgreSQL',
  apt: 'postgresql',
  brew: 'postgresql@17',
  conda: 'postgresql',
};

interface Offer {
  command: string;
  /** False where it would need a password that nobody is there to type. */
  runnable: boolean;
}

function listOffers(program: Installable): Offer[] {
  const offers: Offer[] = [];
  const isRoot = process.getuid?.() === 0;
  if (findProgram('apt-get')) {
    const sudo = isRoot ? '' : 'sudo ';
    const canSudo = (): boolean =>
      Boolean(findProgram('sudo')) && (process.stdin.isTTY || spawnSync('sudo', ['-n', 'true']).status === 0);
    offers.push({
      command: `${sudo}apt-get update && ${sudo}apt-get install -y ${program.apt}`,
      runnable: isRoot || canSudo(),
    });
  }
  if (findProgram('brew')) offers.push({ command: `brew install ${program.brew}`, runnable: !isRoot });
  const conda = ['micromamba', 'mamba', 'conda'].find((name) => findProgram(name));
  if (conda && program.conda) {
    const verb = existsSync(join(CONDA_PREFIX, 'conda-meta')) ? 'install' : 'create';
    const prefix = `'${CONDA_PREFIX.replaceAll("'", "'\\''")}'`;
    offers.push({
      command: `${conda} ${verb} -y -p ${prefix} --override-channels -c conda-forge ${program.conda}`,
      runnable: true,
    });
  }
  return offers;
}

async function agrees(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return true;
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return /^(y(es)?)?$/i.test((await prompt.question(`${question} [Y/n] `)).trim());
  } finally {
    prompt.close();
  }
}

/** The sentence for a program that is missing and will not be installed now. */
export function describeMissing(program: Installable, offers = listOffers(program)): string {
  const command = (offers.find(({ runnable }) => runnable) ?? offers[0])?.command;
  return command
    ? `${program.name} is not installed. Install it with: ${command}`
    : `${program.name} is not installed. Install it with your system's package manager, and put it on PATH.`;
}

/** Tries the machine's package managers in turn until `isInstalled`, asking first at a terminal. */
export async function installProgram(program: Installable, isInstalled: () => boolean): Promise<void> {
  if (isInstalled()) return;
  const offers = listOffers(program);
  for (const { command } of offers.filter(({ runnable }) => runnable)) {
    if (!(await agrees(`${program.name} is missing. Install it with "${command}"?`))) break;
    notify(`Installing ${program.name}: ${command}`);
    spawnSync(command, { shell: true, stdio: [0, 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
    if (isInstalled()) return;
  }
  throw new Error(describeMissing(program, offers));
}
