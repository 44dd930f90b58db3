import type { SourceFile, StoreState } from './fetch/file-store.ts';
import type { LoadRecord } from './load-records.ts';
import { isUrl, type Origin } from './origin.ts';
import type { SourceJob } from './source-job.ts';

type Choice = (job: SourceJob, state: StoreState) => SourceFile | null | undefined;

/** A file for every source, or null, since IMDb's files go together. */
async function chooseAll(jobs: SourceJob[], choose: Choice): Promise<Map<SourceJob, SourceFile> | null> {
  const files = new Map<SourceJob, SourceFile>();
  for (const job of jobs) {
    const file = choose(job, await job.store.read());
    if (!file) return null;
    files.set(job, file);
  }
  return files;
}

/**
 * The dumps for a run that does not fetch IMDb's: those being served, and never some from a night that failed halfway.
 * After a rollback those may be gone, and the last good downloads stand in. Null when they must be fetched after all.
 */
export async function findKeptDumps(
  jobs: SourceJob[],
  origin: Origin,
  loads: LoadRecord[],
): Promise<Map<SourceJob, SourceFile> | null> {
  const served = await chooseAll(jobs, ({ contract, served }, { current, kept }) => {
    const checksum = served?.files[0]?.checksum;
    if (!checksum) return null;
    // A file in a folder may have been overwritten by one that was refused. Its rows will do, if they are still staged.
    const isStaged = loads.some(({ source, files }) => source === contract.name && files[0]?.checksum === checksum);
    const standIn = isStaged && current && { ...current, checksum, stamp: '' };
    return [current, ...kept].find((file) => file?.checksum === checksum) ?? (standIn || null);
  });
  return served ?? (isUrl(origin.location) ? chooseAll(jobs, (_, { kept }) => kept.at(-1)) : null);
}
