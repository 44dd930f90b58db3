import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { closeSync, lchownSync, openSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describeFullDisk, diskHolding, tellsOfFullDisk } from '../full-disk.ts';
import { logPathIn } from './server-log.ts';

const isRoot = process.getuid?.() === 0;

// Not the shell's own, whose PG* variables belong to some other server.
const ENVIRONMENT = {
  PATH: process.env.PATH,
  LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH,
  LC_ALL: 'C',
  // Huge pages take a quarter off the time of a large sort or hash. Systems without them ignore this.
  GLIBC_TUNABLES: 'glibc.malloc.hugetlb=1',
};

export interface Launch {
  process: ChildProcess;
  /** Resolves when the program ends: with what it logged if it failed, else with null. */
  failure: Promise<string | null>;
}

/** PostgreSQL refuses to run as root, so a folder that root made or restored goes to an account without privileges. */
export function handOver(folder: string): void {
  if (!isRoot || statSync(folder).uid !== 0) return;
  for (const account of ['postgres', 'nobody']) {
    const [uid, gid] = ['-u', '-g'].map((flag) => spawnSync('id', [flag, account], { encoding: 'utf8' }).stdout);
    if (uid && gid) {
      const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
      // Each folder after its contents, so that nobody else can change what is still to be handed over.
      const paths = [folder, ...entries.map(({ parentPath, name }) => join(parentPath, name))].sort().reverse();
      for (const path of paths) lchownSync(path, Number(uid), Number(gid));
      return;
    }
  }
  throw new Error('PostgreSQL cannot run as root, and there is no "postgres" or "nobody" account to run it as.');
}

/**
 * Starts one of PostgreSQL's programs as the owner of a cluster's folder. `args` is given the path by which that
 * owner reaches the folder: under root, an inherited descriptor, so that no folder above it has to be opened up.
 */
export function launch(program: string, folder: string, args: (folder: string) => string[]): Launch {
  const logPath = logPathIn(folder);
  const [log, handle] = [openSync(logPath, 'a', 0o600), openSync(folder, 'r')];
  const loggedBefore = statSync(logPath).size;
  const { uid, gid } = statSync(folder);
  const child = spawn(program, args(isRoot && process.platform === 'linux' ? '/proc/self/fd/3' : folder), {
    ...(isRoot && { uid, gid }),
    cwd: '/',
    env: ENVIRONMENT,
    // Out of reach of Ctrl-C, since other commands may be sharing it.
    detached: true,
    stdio: ['ignore', log, log, handle],
  });
  closeSync(log);
  closeSync(handle);
  const exit = new Promise<Error | number | null>((resolve) => child.on('error', resolve).on('exit', resolve));
  const failure = exit
    .then((end) => {
      if (end instanceof Error) return end.message;
      return end === 0 ? null : readFileSync(logPath).subarray(loggedBefore).toString();
    })
    .catch(String);
  return { process: child, failure };
}

/** `subject` is what was tried, such as "Starting PostgreSQL". */
export function launchFailure(subject: string, folder: string, log: string): Error {
  if (tellsOfFullDisk(log)) return new Error(describeFullDisk(subject, diskHolding(folder)));
  const cause = /(?:FATAL|PANIC|error): +(.*)/.exec(log)?.[1] ?? log.trim().split('\n').at(-1);
  return new Error(`${subject} in ${folder} failed: ${cause}.`);
}
