import { copyFile, stat, truncate } from 'node:fs/promises';
import { join } from 'node:path';

const MAX_BYTES = 10_000_000;
const CHECK_EVERY_MS = 60_000;

export const logPathIn = (folder: string): string => join(folder, 'server.log');

/** Copied and emptied, not renamed, because the server keeps the file open. */
async function rotate(path: string): Promise<void> {
  if ((await stat(path)).size <= MAX_BYTES) return;
  await copyFile(path, `${path}.old`);
  await truncate(path);
}

/** Keeps the log small until the returned function is called. A log that cannot be rotated stops no command. */
export async function keepLogSmall(folder: string): Promise<() => void> {
  const check = (): Promise<void> => rotate(logPathIn(folder)).catch(() => {});
  await check();
  const timer = setInterval(check, CHECK_EVERY_MS).unref();
  return () => clearInterval(timer);
}
