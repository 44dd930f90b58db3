import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CONDA_PREFIX, OLDEST_MAJOR } from '../db/cluster/binaries.ts';
import { findProgram } from './find-program.ts';
import { confirm, notify } from './output.ts';
import { asArgument } from './terminal-text.ts';

/** A program, and its package's name in each package manager that has it. */
export interface Installable {
  name: string;
  apt: string;
  brew: string;
  conda?: string;
  /** The oldest major version that will do, and the way to a newer one than apt has. */
  oldest?: { major: number; remedy: string };
}

export const POSTGRESQL: Installable = {
  name: 'PostgreSQL',
  apt: 'postgresql',
  brew: 'postgresql@17',
  conda: 'postgresql',
  oldest: {
    major: OLDEST_MAJOR,
    remedy:
      "Add PostgreSQL's own apt repository (https://www.postgresql.org/download/linux/), or install micromamba, " +
      'and run this again.',
  },
};

interface Offer {
  command: string;
  /** False where it would need a password that nobody is there to type. */
  runnable: boolean;
}

/** The major version that apt would install. Unknown until its lists have been fetched. */
function aptMajorOf({ apt }: Installable): number | undefined {
  const { stdout } = spawnSync('apt-cache', ['policy', apt], {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C' },
  });
  return Number(/Candidate: (?:\d+:)?(\d+)/.exec(stdout ?? '')?.[1]) || undefined;
}

/** Null where apt's version is too old. `satisfy` refuses one that turns out to be, once the lists are there. */
function aptArgumentsFor(program: Installable): string | null {
  const { apt, oldest } = program;
  const major = oldest && aptMajorOf(program);
  if (oldest && !major) return `satisfy -y '${apt} (>= ${oldest.major})'`;
  return oldest && major && major < oldest.major ? null : `install -y ${apt}`;
}

function listOffers(program: Installable): Offer[] {
  const offers: Offer[] = [];
  const isRoot = process.getuid?.() === 0;
  const aptArguments = findProgram('apt-get') && aptArgumentsFor(program);
  if (aptArguments) {
    const sudo = isRoot ? '' : 'sudo ';
    const canSudo = (): boolean =>
      Boolean(findProgram('sudo')) && (process.stdin.isTTY || spawnSync('sudo', ['-n', 'true']).status === 0);
    offers.push({
      command: `${sudo}apt-get update && ${sudo}apt-get ${aptArguments}`,
      runnable: isRoot || canSudo(),
    });
  }
  if (findProgram('brew')) offers.push({ command: `brew install ${program.brew}`, runnable: !isRoot });
  const conda = ['micromamba', 'mamba', 'conda'].find((name) => findProgram(name));
  if (conda && program.conda) {
    const verb = existsSync(join(CONDA_PREFIX, 'conda-meta')) ? 'install' : 'create';
    offers.push({
      command: `${conda} ${verb} -y -p ${asArgument(CONDA_PREFIX)} --override-channels -c conda-forge ${program.conda}`,
      runnable: true,
    });
  }
  return offers;
}

/** The sentence for a program that is missing and will not be installed now. */
export function describeMissing(program: Installable): string {
  const { name, oldest } = program;
  const missing = `${oldest ? `${name} ${oldest.major} or later` : name} is not installed.`;
  const offers = listOffers(program);
  const command = (offers.find(({ runnable }) => runnable) ?? offers[0])?.command;
  if (command) return `${missing} Install it with: ${command}`;
  const aptMajor = aptMajorOf(program);
  return oldest && aptMajor
    ? `${missing} This system's apt has only version ${aptMajor}. ${oldest.remedy}`
    : `${missing} Install it with your system's package manager, and put it on PATH.`;
}

/** Tries the machine's package managers in turn until `isInstalled`, asking first at a terminal. */
export async function installProgram(program: Installable, isInstalled: () => boolean): Promise<void> {
  if (isInstalled()) return;
  for (const { command } of listOffers(program).filter(({ runnable }) => runnable)) {
    if (process.stdin.isTTY && !(await confirm(`${program.name} is missing. Install it with "${command}"?`, true)))
      break;
    notify(`Installing ${program.name}: ${command}`);
    spawnSync(command, { shell: true, stdio: [0, 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
    if (isInstalled()) return;
  }
  throw new Error(describeMissing(program));
}
