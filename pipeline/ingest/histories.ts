// A project is a folder with a config file. Several may use one data folder, and each has a history of its own there.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Config } from '../config.ts';
import type { Contract } from '../sources/contract.ts';
import { checksumOf } from './checksum.ts';
import { readLastBuild } from './last-build.ts';
import { readState, writeState } from './state-file.ts';

interface KnownProject {
  /** Its place in the data folder. The first project has the data folder itself. */
  place: string;
  /** Where its config file is, and then where it has been. */
  configFiles: string[];
  /** What it is known by after a move: its folder's identity on the disk, and its contracts. */
  folderId: string | null;
  contracts: string[];
}

export interface History {
  /** The folder whose `files/` holds the project's own sources. */
  folder: string;
  /** The config file of the last build, if that belongs to another project. */
  otherProject: string | null;
  /** Writes down where the project now is. */
  claim(): Promise<void>;
}

const fileIn = (dataDir: string): string => join(dataDir, 'projects.json');

const homeOf = (file: string): string => (existsSync(dirname(file)) ? realpathSync(dirname(file)) : dirname(file));

async function readProjects(dataDir: string): Promise<KnownProject[]> {
  const stored = await readState<{ projects: KnownProject[] }>(fileIn(dataDir));
  if (stored) return stored.projects;
  const file = (await readLastBuild(dataDir))?.configFile;
  return file ? [{ place: '.', configFiles: [file], folderId: null, contracts: [] }] : [];
}

const findAt = (projects: KnownProject[], file: string): KnownProject | undefined =>
  projects.find(({ configFiles: [present = ''] }) => homeOf(present) === homeOf(file));

/** The project that had this config file, though it may have moved since. */
const findOwner = (projects: KnownProject[], file: string): KnownProject | undefined =>
  findAt(projects, file) ?? projects.findLast(({ configFiles }) => configFiles.includes(file));

/**
 * A project whose config file has gone is taken to have moved here if it looks the same, or if nothing
 * is known of it.
 */
function findMoved(
  projects: KnownProject[],
  here: Pick<KnownProject, 'folderId' | 'contracts'>,
): KnownProject | undefined {
  const gone = projects.filter(({ configFiles: [present = ''] }) => !existsSync(present));
  return (
    gone.find(({ folderId }) => folderId === here.folderId) ??
    gone.find(({ contracts }) => contracts.some((checksum) => here.contracts.includes(checksum))) ??
    gone.find(({ contracts }) => contracts.length === 0)
  );
}

export async function locateHistory(dataDir: string, { file }: Config, contracts: Contract[]): Promise<History> {
  if (!file) return { folder: dataDir, otherProject: null, claim: async () => {} };
  const { ino, birthtimeNs } = statSync(dirname(file), { bigint: true });
  const own = contracts.filter(({ builtIn }) => !builtIn);
  const marks = {
    folderId: `${ino} ${birthtimeNs}`,
    contracts: own.map(({ name, location, columns }) => checksumOf([name, location, columns])),
  };
  const projects = await readProjects(dataDir);
  const known = findAt(projects, file) ?? findMoved(projects, marks);
  const place = known?.place ?? (projects.length > 0 ? join('projects', String(projects.length + 1)) : '.');
  const project = { place, configFiles: [...new Set([file, ...(known?.configFiles ?? [])])], ...marks };

  const last = (await readLastBuild(dataDir))?.configFile ?? null;
  // A config file that this data folder never knew was used on another machine, which shares the database.
  const lastProject = last && findOwner(projects, last);
  return {
    folder: join(dataDir, place),
    otherProject: lastProject && lastProject !== known ? last : null,
    async claim() {
      if (JSON.stringify(known) === JSON.stringify(project)) return;
      const all = known ? projects.map((other) => (other === known ? project : other)) : [...projects, project];
      await writeState(fileIn(dataDir), { projects: all });
    },
  };
}

/** The history of the project that a manifest names. */
export async function historyFolderOf(dataDir: string, configFile: string | null): Promise<string> {
  const project = configFile ? findOwner(await readProjects(dataDir), configFile) : undefined;
  return join(dataDir, project?.place ?? '.');
}
