import { PostgresMissing } from '../db/cluster/cluster.ts';
import type { Database } from '../db/connections.ts';
import { openDatabase } from '../db/open-database.ts';
import { stopSignal } from '../pipeline/runs/stop-signal.ts';
import { describeMissing, POSTGRESQL } from './install-program.ts';
import { notify } from './output.ts';
import type { CommonOptions } from './settings.ts';

export interface CommandContext {
  database: Database;
  /** Fires on Ctrl-C and SIGTERM. */
  signal: AbortSignal;
}

/** Runs a command's work with the database open, and lets go of the private cluster however the work ends. */
export async function withDatabase<T>(
  options: CommonOptions,
  work: (context: CommandContext) => Promise<T>,
): Promise<T> {
  const signal = stopSignal();
  const database = await openDatabase({
    dataDir: options.dataDir,
    databaseUrl: process.env.DATABASE_URL,
    apiDatabaseUrl: process.env.API_DATABASE_URL,
    notify,
    signal,
  }).catch((error: unknown) => {
    throw error instanceof PostgresMissing ? new Error(describeMissing(POSTGRESQL)) : error;
  });
  try {
    signal.throwIfAborted();
    return await work({ database, signal });
  } finally {
    await database.close();
  }
}
