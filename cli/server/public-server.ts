import { type AppOptions, createApp } from '../../api/app.ts';
import { pagesFolder } from '../pages-folder.ts';
import type { ServerOptions } from '../settings.ts';

export interface RunningServer {
  url: string;
  close(): Promise<void>;
}

export async function startPublicServer(
  options: ServerOptions,
  parts: Pick<AppOptions, 'databaseUrl' | 'metrics' | 'listRoutes'>,
): Promise<RunningServer & { whyNotReady: string | null }> {
  const { host, port, rateLimit, trustProxy } = options;
  // A line for every request would bury what a person at a terminal is told.
  const level = options.logLevel ?? (process.stderr.isTTY ? 'warn' : 'info');
  const { server, refresh } = await createApp({
    ...parts,
    explorerFolder: pagesFolder('explorer'),
    rateLimit,
    trustProxy,
    log: { level, stream: process.stderr },
  });
  try {
    const url = await server.listen({ host, port });
    const whyNotReady = (await refresh()) ? null : (await server.inject('/readyz')).json().detail;
    return { url, whyNotReady, close: () => server.close() };
  } catch (error) {
    await server.close();
    throw error;
  }
}
