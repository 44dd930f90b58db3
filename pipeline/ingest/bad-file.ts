import { type FailureDetails, StepFailure } from '../step.ts';
import type { FileStore } from './fetch/file-store.ts';

/** A file that cannot be loaded as it is. */
export class BadFile extends StepFailure {
  constructor(source: string, cause: string, details?: FailureDetails) {
    super(`${source}: ${cause}.`, details);
  }
}

/** A bad file is downloaded afresh by the next run, since a proxy can spoil a body and leave its ETag. */
export async function notingRefusal<T>(store: FileStore, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof BadFile) await store.update({ refused: true });
    throw error;
  }
}
