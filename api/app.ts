import { setFlagsFromString } from 'node:v8';
import type { Registry } from 'prom-client';
import { LiveCatalogue } from './catalogue/live-catalogue.ts';
import type { Api } from './http/api.ts';
import { createLogger, type LogSettings } from './logger.ts';

export interface AppOptions {
  /** The reader's login. The database need not be up, nor hold a catalogue yet. */
  databaseUrl: string;
  /** The built explorer. Without it, only the API is served. */
  explorerFolder?: string;
  /** The routes of a user's lists, to serve under `/api/v1`. They can read the catalogue. */
  listRoutes?: (api: Api) => Promise<void>;
  /** Requests a minute per client; 0 is off. Direct loopback requests are never limited. */
  rateLimit?: number;
  /** Addresses or ranges, comma-separated, of the proxies whose forwarded addresses are believed. */
  trustProxy?: string;
  /** JSON lines: one per request at `info`. Without it, nothing is logged. */
  log?: LogSettings;
  /** Receives the app's metrics, for the caller to serve on another port. */
  metrics?: Registry;
}

export interface App {
  /** Call `listen` and `close` on it. Closing finishes the requests in flight. */
  server: Api;
  /** Looks for a new build now. Resolves once it is served, with whether any catalogue is. */
  refresh(): Promise<boolean>;
}

export async function createApp(options: AppOptions): Promise<App> {
  // V8 lets garbage grow to several times the live heap. Under load at full size, this saves the server 75 MB.
  setFlagsFromString('--heap-growing-percent=20');
  // The first requests wait for connections, so V8 takes a request's objects to be long-lived and makes all later ones
  // in the old heap. Collecting them there took a quarter of the server's time.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const log = createLogger(options.log);
  const live = new LiveCatalogue(options.databaseUrl, log);
  try {
    // Imported late, so that the graph is loading on its own thread meanwhile.
    const { createServer } = await import('./server.ts');
    return { server: await createServer(options, live, log), refresh: () => live.refresh() };
  } catch (error) {
    await live.close();
    throw error;
  }
}
