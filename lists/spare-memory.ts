import { setFlagsFromString } from 'node:v8';

const MANY_ROWS = 100_000;

let isSparing = false;

/**
 * Call it as a list's rows mount up. V8 lets garbage grow to a few times what is in use before it collects, so a
 * million rows, which take 150 MB, took 730 MB to import. From here on it collects sooner.
 */
export function spareMemory(rows: number): void {
  if (isSparing || rows < MANY_ROWS) return;
  isSparing = true;
  setFlagsFromString('--heap-growing-percent=10');
}
