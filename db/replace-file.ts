import { randomUUID } from 'node:crypto';
import { chmod, rename, rm, writeFile } from 'node:fs/promises';

/** Readers, and whoever comes after a crash, find the old content or the new, and never a part. */
export async function replaceFile(path: string, content: string | Iterable<string>, mode = 0o600): Promise<void> {
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    await writeFile(draft, content, { mode, flush: true });
    // A strict umask would close PostgreSQL's settings to the account that runs it.
    await chmod(draft, mode);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
