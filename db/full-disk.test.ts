import { expect, test } from 'vitest';
import { fullDiskOf, tellsOfFullDisk } from './full-disk.ts';

const errorWith = (fields) => Object.assign(new Error('no'), fields);

test.each([
  [{ code: 'ENOSPC' }, "the data folder's disk"],
  [{ code: 'EDQUOT', path: '/data/lists' }, 'the disk that holds /data/lists'],
  [{ code: '53100' }, "the database's disk"],
  [{ cause: errorWith({ code: '53100' }) }, "the database's disk"],
  [{ code: 'EACCES', path: '/data' }, null],
])('an error with %j names %s', (fields, disk) => {
  expect(fullDiskOf(errorWith(fields))).toBe(disk);
});

test.each([
  ['FATAL:  could not write lock file "postmaster.pid": No space left on device', true],
  ['initdb: error: could not create directory "data/base": Disk quota exceeded', true],
  ['could not extend file "base/1/2": wrote only 4096 of 8192 bytes at block 4', true],
  ['FATAL:  could not open file "global/pg_control": Permission denied', false],
])('PostgreSQL saying %j tells of a full disk: %s', (text, isFull) => {
  expect(tellsOfFullDisk(text)).toBe(isFull);
});
