import { join } from 'node:path';
import { readState, writeState } from './state-file.ts';

/** What later commands fall back on. It is in the data folder, so it needs no database and outlives one. */
export interface LastBuild {
  /** As `--source` takes it. */
  source: string;
  configFile: string | null;
}

const fileIn = (dataDir: string): string => join(dataDir, 'last-build.json');

export const readLastBuild = (dataDir: string): Promise<LastBuild | null> => readState(fileIn(dataDir));

export const writeLastBuild = (dataDir: string, build: LastBuild): Promise<void> => writeState(fileIn(dataDir), build);
