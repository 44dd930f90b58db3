import { readdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { StepFailure } from '../../step.ts';
import { readState } from '../state-file.ts';
import { STATE_FILE, type StoreState } from './file-store.ts';

interface Found {
  path: string;
  bytes: number;
  modified: Date;
}

async function filesAt(path: string): Promise<Found[]> {
  const entry = await stat(path);
  if (!entry.isDirectory()) return [{ path, bytes: entry.size, modified: entry.mtime }];
  // In a data folder's `files/`, the newest file may be one that was refused.
  const store = await readState<StoreState>(join(path, STATE_FILE));
  if (store) {
    const good = store.kept.at(-1) ?? (store.refused ? null : store.current);
    return good ? filesAt(resolve(path, good.path)) : [];
  }
  // Windows unzips title.basics.tsv.gz into a folder named title.basics.tsv, and older dumps call the file data.tsv.
  const inside = (await readdir(path)).filter((name) => /^[^.].*\.tsv(\.gz)?$/i.test(name));
  return (await Promise.all(inside.map((name) => filesAt(join(path, name))))).flat();
}

/** A dump in a folder, gzipped or not, or unzipped into a folder of its name. Of several, the newest comes first. */
export async function findDump(folder: string, source: string): Promise<[Found, ...Found[]]> {
  const names = await readdir(folder).catch((cause: NodeJS.ErrnoException) => {
    const faults: Partial<Record<string, string>> = { ENOENT: 'does not exist', ENOTDIR: 'is a file' };
    const fault = faults[cause.code ?? ''] ?? `cannot be read (${cause.code})`;
    throw new StepFailure(`The source ${folder} ${fault}: give demo, imdb, a mirror's URL or a folder of dumps.`);
  });
  const spellings = ['.tsv', '.tsv.gz', ''].map((ending) => source + ending);
  const paths = names.filter((name) => spellings.includes(name.toLowerCase())).map((name) => join(folder, name));
  const files = (await Promise.all(paths.sort().map(filesAt))).flat();
  const [newest, ...others] = files.sort((a, b) => b.modified.getTime() - a.modified.getTime());
  if (!newest) throw new StepFailure(`${source}: there is no ${source}.tsv.gz or ${source}.tsv in ${folder}.`);
  return [newest, ...others];
}
