import { Registry } from 'prom-client';
import { parseConnectionUrl } from '../../db/connection-url.ts';
import { stopSignal, untilStopped } from '../../pipeline/runs/stop-signal.ts';
import { notify } from '../output.ts';
import type { CommonOptions, ServerOptions } from '../settings.ts';
import { withDatabase } from '../with-database.ts';
import { checkReader } from './check-reader.ts';
import { startPublicServer } from './public-server.ts';

export interface ServeOptions extends CommonOptions, ServerOptions {
  metricsHost: string;
  metricsPort?: number;
}

async function serveFrom(readerUrl: string, options: ServeOptions, signal: AbortSignal): Promise<void> {
  const url = parseConnectionUrl(readerUrl, 'API_DATABASE_URL');
  const away = await checkReader(url);
  const metrics = new Registry();
  const server = await startPublicServer(options, { databaseUrl: url.href, metrics });
  // After the public server, whose graph would otherwise wait for this import.
  const { fastify } = await import('fastify');
  const metricsServer = fastify().get('/metrics', async (_request, reply) =>
    reply.type(metrics.contentType).send(await metrics.metrics()),
  );
  try {
    const { metricsHost: host, metricsPort: port } = options;
    const metricsUrl = port === undefined ? null : await metricsServer.listen({ host, port });
    console.log(`Explorer  ${server.url}${metricsUrl ? `\nMetrics   ${metricsUrl}/metrics` : ''}`);
    if (server.whyNotReady) notify(away ?? `${server.whyNotReady} The server waits for it.`);
    await untilStopped(signal);
  } finally {
    await Promise.all([server.close(), metricsServer.close()]);
  }
}

export async function serve(options: ServeOptions): Promise<void> {
  const readerUrl = process.env.API_DATABASE_URL;
  if (readerUrl) await serveFrom(readerUrl, options, stopSignal());
  else await withDatabase(options, ({ database, signal }) => serveFrom(database.urls.api, options, signal));
}
