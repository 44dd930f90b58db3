import { causesOf } from '../core/causes.ts';

const DISK_FULL_STATE = '53100';
/** A write that is cut short has no error from the system, so PostgreSQL words it by itself. */
const DISK_FULL_TEXT = /No space left on device|Disk quota exceeded|Check free disk space|could not extend file/;

export const diskHolding = (path: string): string => `the disk that holds ${path}`;

/** For where PostgreSQL's words come without their code, as in a log. */
export const tellsOfFullDisk = (text: string): boolean => DISK_FULL_TEXT.test(text);

/** The disk, in words, if a full one caused this error. A write to a file that is already open names no path. */
export function fullDiskOf(error: unknown): string | null {
  for (const { code, path } of causesOf(error)) {
    if (code === DISK_FULL_STATE) return "the database's disk";
    if (code === 'ENOSPC' || code === 'EDQUOT') return path ? diskHolding(path) : "the data folder's disk";
  }
  return null;
}

export const describeFullDisk = (subject: string, disk: string): string =>
  `${subject} failed: ${disk} is full; free some space, then try again.`;
