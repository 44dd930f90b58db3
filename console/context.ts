import type pg from 'pg';
import type { Database } from '../db/connections.ts';
import type { Launcher } from './launcher.ts';

export interface ConsoleSettings {
  database: Database;
  dataDir: string;
  config?: string;
  /** The origin that "Run now" reads IMDb's files from. Unset: that of the build being served. */
  source?: string;
  /** Set when the console is a worker's. */
  worker?: { cron?: string };
}

/** What the console's routes share. */
export interface ConsoleContext extends ConsoleSettings {
  /** Acts as the orchestrator. */
  pool: pg.Pool;
  launcher: Launcher;
}
