import { randomBytes, randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { appendFile, mkdir, mkdtemp, readdir, readFile, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { replaceFile } from '../replace-file.ts';
import { type Binaries, findBinaries } from './binaries.ts';
import { handOver, launch, launchFailure } from './launch.ts';

const SUPERUSER = 'moviesgraph';
/** Byte order, which no system update can change under an index; but `lower` and `ilike` know every alphabet. */
const LOCALE = ['--locale=C', `--lc-ctype=${process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8'}`];

/** The private PostgreSQL of one data folder. Its folder holds `data/`, `password`, `port` and `server.log`. */
export interface Cluster {
  folder: string;
  binaries: Binaries;
}

export class PostgresMissing extends Error {}

export const damagedCluster = ({ folder }: Cluster, fault: string): Error =>
  new Error(
    `The private PostgreSQL in ${folder} is damaged (${fault}): restore that folder, or move it away, ` +
      'and the next "start" or "build" makes a new one from the data folder.',
  );

/** Below the range that systems hand out to outgoing connections, so the port is likely to be free next time too. */
export async function choosePort(folder: string): Promise<void> {
  await replaceFile(join(folder, 'port'), String(randomInt(15_000, 32_000)), 0o644);
}

/** Trimmed, since an editor adds a line break. */
export const readSetting = async ({ folder }: Cluster, name: 'password' | 'port'): Promise<string> =>
  (await readFile(join(folder, name), 'utf8')).trim();

export async function clusterUrl(cluster: Cluster, database: string): Promise<string> {
  const [password, port] = await Promise.all([readSetting(cluster, 'password'), readSetting(cluster, 'port')]);
  return `postgresql://${SUPERUSER}:${password}@127.0.0.1:${port}/${database}?sslmode=disable`;
}

/** Made aside and renamed, so that an interrupted or a simultaneous first start never leaves half a cluster. */
async function initialise({ folder, binaries }: Cluster): Promise<void> {
  const draft = await mkdtemp(`${folder}-new-`);
  try {
    await writeFile(join(draft, 'password'), randomBytes(24).toString('hex'), { mode: 0o600 });
    await choosePort(draft);
    handOver(draft);
    const failure = await launch(join(binaries.folder, 'initdb'), draft, (at) => [
      ...[`--pgdata=${at}/data`, `--pwfile=${at}/password`, `--username=${SUPERUSER}`],
      ...['--auth=scram-sha-256', '--encoding=UTF8', ...LOCALE],
    ]).failure;
    if (failure !== null) throw launchFailure('Setting up PostgreSQL', folder, failure);
    await appendFile(join(draft, 'data/postgresql.conf'), "include = '../tuning.conf'\n");
    await rename(draft, folder);
  } catch (error) {
    // Another command has won the race, and may have removed this draft.
    if (!existsSync(folder)) throw error;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

/** What killed first starts left. One whose `initdb` is still writing goes the next time. */
async function removeDrafts({ folder }: Cluster): Promise<void> {
  const drafts = (await readdir(dirname(folder))).filter((name) => name.startsWith(`${basename(folder)}-new-`));
  await Promise.allSettled(drafts.map((name) => rm(join(dirname(folder), name), { recursive: true })));
}

async function reopen(cluster: Cluster): Promise<Cluster> {
  const has = (file: string): boolean => existsSync(join(cluster.folder, file));
  const missing = ['data/PG_VERSION', 'password'].find((file) => !has(file));
  if (missing) throw damagedCluster(cluster, `it has no "${missing}" file`);
  if (!has('port')) await choosePort(cluster.folder);
  handOver(cluster.folder);
  await removeDrafts(cluster);
  return cluster;
}

/** Each major version of PostgreSQL has a cluster of its own, and none is ever deleted. */
export async function findOrCreateCluster(dataDir: string, notify: (message: string) => void): Promise<Cluster> {
  await mkdir(join(dataDir, 'postgres'), { recursive: true, mode: 0o700 });
  const parent = await realpath(join(dataDir, 'postgres'));
  const majors = (await readdir(parent)).filter((name) => /^\d+$/.test(name)).map(Number);
  const newest = majors.length > 0 ? Math.max(...majors) : undefined;
  const binaries = findBinaries(newest);
  if (!binaries) throw new PostgresMissing('PostgreSQL is not installed.');

  const cluster = { folder: join(parent, String(binaries.major)), binaries };
  if (majors.includes(binaries.major)) return reopen(cluster);
  if (newest) {
    notify(
      `This machine now has PostgreSQL ${binaries.major}, not ${newest}. Starting a new cluster, into which the ` +
        `catalogue is rebuilt from the data folder; the old one stays in ${join(parent, String(newest))}.`,
    );
  }
  await initialise(cluster);
  await removeDrafts(cluster);
  return cluster;
}
