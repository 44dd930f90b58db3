import serveStatic from '@fastify/static';
import Fastify, { type FastifyInstance, type FastifyPluginAsync } from 'fastify';
import { Registry } from 'prom-client';
import { createPool, type Database, urlAs } from '../db/connections.ts';
import { createRedactor } from '../pipeline/runs/redact.ts';
import { catalogueRoutes } from './dictionary/routes.ts';
import { refuseOtherSites } from './guard.ts';
import { readPipelineMetrics } from './metrics.ts';
import { Refusal, sendProblem } from './refusal.ts';
import { rejectRoutes } from './reject-routes.ts';
import { runRoutes } from './run-routes.ts';

export interface ConsoleSettings {
  database: Database;
  dataDir: string;
  config?: string;
  /** What "Run now" builds from. Unset: the last published source. */
  source?: string;
  nextBuildAt?(): Date | null;
}

export interface ConsoleOptions extends ConsoleSettings {
  /** The address that it will listen on. */
  host: string;
  pagesFolder: string;
  /** The API's, so that every page of the product is under one policy. */
  addSecurityHeaders(app: FastifyInstance): void;
  /** More to serve at `/metrics`. */
  metrics?: Registry;
  /** More to serve under `/api`, behind the same guard. */
  moreRoutes?: FastifyPluginAsync;
}

export async function createConsole(options: ConsoleOptions): Promise<FastifyInstance> {
  const { host, pagesFolder, addSecurityHeaders, metrics, moreRoutes, ...settings } = options;
  // The plugin timeout would also cut short the wait for a run to stop.
  const app = Fastify({ forceCloseConnections: true, pluginTimeout: 0 });
  const pool = createPool(urlAs(settings.database, 'orchestrator'), { max: 3 });
  const redact = createRedactor(Object.values(settings.database.urls));
  app.addHook('onClose', () => pool.end());
  app.setErrorHandler((error, _request, reply) => sendProblem(reply, error, redact));

  addSecurityHeaders(app);
  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'private, no-store').header('cross-origin-resource-policy', 'same-origin');
    refuseOtherSites(request.raw, host);
  });

  await app.register(runRoutes, { prefix: '/api', ...settings, pool });
  await app.register(rejectRoutes, { prefix: '/api', pool });
  await app.register(catalogueRoutes, { prefix: '/api', ...settings });
  if (moreRoutes) await app.register(moreRoutes, { prefix: '/api' });

  app.get('/healthz', async () => {
    await pool.query('select');
    return { status: 'ok' };
  });
  app.get('/metrics', async (_request, reply) => {
    const all = Registry.merge([await readPipelineMetrics(pool), ...(metrics ? [metrics] : [])]);
    return reply.type(all.contentType).send(await all.metrics());
  });

  await app.register(serveStatic, { root: pagesFolder, wildcard: false });
  // The console is one page, which reads its own address.
  app.setNotFoundHandler(({ method, url }, reply) => {
    if (method === 'GET' && !/^\/(api|assets)\//.test(url)) return reply.sendFile('index.html');
    throw new Refusal(404, 'The console has nothing at this address.');
  });
  return app;
}
