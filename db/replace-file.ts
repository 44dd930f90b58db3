import { writeFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';

/**
 * Readers, and whoever comes after a crash, find the old content or the new, and never a part.
 * The draft is filled here because the library makes a single write, which a full disk cuts short without an error.
 */
export const replaceFile = (path: string, content: string | Iterable<string>, mode = 0o600): Promise<void> =>
  writeFileAtomic(path, '', { mode, tmpfileCreated: (draft) => writeFile(draft, content) });
