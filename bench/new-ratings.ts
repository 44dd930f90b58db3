import { mkdir, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { random } from './draws.ts';
import type { Rig } from './rig.ts';

const RATINGS = 'title.ratings.tsv.gz';

/** Our side builds from links to the snapshot, so that its ratings can change while the snapshot stays as it is. */
export async function linkDumps(rig: Rig): Promise<void> {
  await rm(rig.dumps, { recursive: true, force: true });
  await mkdir(rig.dumps);
  for (const name of await readdir(rig.snapshot)) await symlink(join(rig.snapshot, name), join(rig.dumps, name));
}

/** What a night does: every rated title gains a few votes. */
export async function changeRatings(rig: Rig): Promise<void> {
  const ratings = (await promisify(gunzip)(await readFile(join(rig.snapshot, RATINGS)))).toString();
  const changed = ratings.replace(/\d+$/gm, (votes) => String(Number(votes) + random.below(10)));
  await rm(join(rig.dumps, RATINGS));
  await writeFile(join(rig.dumps, RATINGS), await promisify(gzip)(changed));
}
