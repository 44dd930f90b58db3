import { join } from 'node:path';
import { readState, writeState } from './state-file.ts';

/** The part of the served manifest that commands fall back on. This copy needs no database, and outlives one. */
export interface LastBuild {
  /** As `--source` takes it. */
  source: string;
  configFile: string | null;
}

const fileIn = (dataDir: string): string => join(dataDir, 'last-build.json');

export const readLastBuild = (dataDir: string): Promise<LastBuild | null> => readState(fileIn(dataDir));

export const writeLastBuild = (dataDir: string, build: LastBuild): Promise<void> => writeState(fileIn(dataDir), build);
