import { join } from 'node:path';
import { openPrivateDatabase } from './cluster/private-database.ts';
import type { Database } from './connections.ts';
import { setUpDatabase } from './setup/set-up-database.ts';

export interface DatabaseSettings {
  dataDir: string;
  /** Without it, the data folder's private cluster is used. */
  databaseUrl?: string;
  apiDatabaseUrl?: string;
  notify(message: string): void;
  signal?: AbortSignal;
}

export interface OpenDatabase extends Database {
  close(): Promise<void>;
}

export async function openDatabase(settings: DatabaseSettings): Promise<OpenDatabase> {
  const { url, close } = settings.databaseUrl
    ? { url: settings.databaseUrl, close: async () => {} }
    : await openPrivateDatabase(settings.dataDir, settings.notify, settings.signal);
  try {
    const database = await setUpDatabase(url, settings.apiDatabaseUrl);
    return { ...database, ...(!settings.databaseUrl && { folder: join(settings.dataDir, 'postgres') }), close };
  } catch (error) {
    await close();
    throw error;
  }
}
