import { open } from 'node:fs/promises';
import type { StepResult } from '../../step.ts';
import type { EarlyFile } from '../fetch/arriving-dump.ts';
import { type SourceFile, stampOf } from '../fetch/file-store.ts';
import { readLoad } from '../load-records.ts';
import { copyDump } from './load-dump.ts';
import { type Load, resultOf, stage } from './stage.ts';

/** Until a file has a checksum, only its size can prove that it is not the one whose rows are staged. */
async function isSurelyNew({ client, job }: Load, { bytes }: EarlyFile): Promise<boolean> {
  const checksum = (await readLoad(client, job.contract.name))?.files[0]?.checksum;
  if (!checksum) return true;
  const { current, kept } = await job.store.read();
  return bytes !== null && [current, ...kept].some((file) => file?.checksum === checksum && file.bytes !== bytes);
}

/**
 * Scans a dump while its fetch step is still at work, and commits the rows only once that has succeeded with the very
 * file that was read. Null when the dump is left for `loadDump`: it may be unchanged, or the scan did not get that far.
 */
export async function loadEarly(load: Load, early: EarlyFile): Promise<StepResult | null> {
  const { job, context } = load;
  const { contract, store, arriving } = job;
  if (!(await isSurelyNew(load, early))) return null;
  // A download is moved when it is whole, which may have happened by now.
  const handle = await open(early.path).catch(() => null);
  if (!handle) return null;

  let isConfirmed = false;
  const confirm = async (): Promise<SourceFile | null> => {
    await arriving.untilFetched(context.signal);
    const { current } = await store.read();
    isConfirmed = (await stampOf(handle)) === current?.stamp;
    return isConfirmed ? current : null;
  };
  const dump = { ...early, follow: () => arriving.follow(handle, context.signal), confirm };
  try {
    return resultOf(contract, await stage(load, (staging) => copyDump(staging, dump)), true);
  } catch (error) {
    if (isConfirmed || context.signal.aborted) throw error;
    // The fault may be the download's and not the file's, so only the whole file is judged.
    context.log('info', `The scan will start again once the file is whole (${(error as Error).message}).`);
    return null;
  } finally {
    await handle.close();
  }
}
