import serveStatic from '@fastify/static';
import Fastify, { type FastifyError, type FastifyInstance, type FastifyPluginAsync } from 'fastify';
import { Registry } from 'prom-client';
import { sendError } from '../api/http/errors.ts';
import { notFound, ProblemError } from '../api/http/problem.ts';
import { isSameOrigin, PRIVATE_HEADERS } from '../api/http/same-origin.ts';
import { addSecurityHeaders } from '../api/http/security-headers.ts';
import { compileValidator } from '../api/http/validation.ts';
import { createPool, urlAs } from '../db/connections.ts';
import { createRedactor } from '../pipeline/runs/redact.ts';
import type { ConsoleSettings } from './context.ts';
import { dictionaryRoutes } from './dictionary/routes.ts';
import { explainError } from './explain-error.ts';
import { Launcher } from './launcher.ts';
import { readPipelineMetrics } from './metrics.ts';
import { rejectRoutes } from './rejects/routes.ts';
import { runRoutes } from './runs/routes.ts';
import { sourceRoutes } from './sources/routes.ts';

export interface ConsoleOptions extends ConsoleSettings {
  /** The address that it will listen on. */
  host: string;
  pagesFolder: string;
  /** More to serve at `/metrics`. */
  metrics?: Registry;
  /** More to serve under `/api`, behind the same guard. */
  moreRoutes?: FastifyPluginAsync;
}

export async function createConsole(options: ConsoleOptions): Promise<FastifyInstance> {
  const { host, pagesFolder, metrics, moreRoutes, ...settings } = options;
  // The plugin timeout would also cut short the wait for a run to stop.
  const app = Fastify({ forceCloseConnections: true, pluginTimeout: 0 });
  const pool = createPool(urlAs(settings.database, 'orchestrator'), { max: 3 });
  const redact = createRedactor(Object.values(settings.database.urls));
  const context = { ...settings, pool, launcher: new Launcher(settings.database, pool) };
  app.addHook('preClose', () => context.launcher.stop());
  app.addHook('onClose', () => pool.end());
  app.setValidatorCompiler(compileValidator);
  app.setErrorHandler((error: FastifyError, request, reply) => sendError(explainError(error, redact), request, reply));

  addSecurityHeaders(app);
  app.addHook('onRequest', async (request, reply) => {
    reply.headers(PRIVATE_HEADERS);
    if (isSameOrigin(request.raw, host)) return;
    throw new ProblemError(403, 'private', 'The console answers only its own pages. Open it at localhost.');
  });

  for (const routes of [runRoutes, sourceRoutes, rejectRoutes, dictionaryRoutes]) {
    await app.register(routes, { prefix: '/api', ...context });
  }
  if (moreRoutes) await app.register(moreRoutes, { prefix: '/api' });

  app.get('/healthz', async () => {
    await pool.query('select');
    return { status: 'ok' };
  });
  app.get('/metrics', async (_request, reply) => {
    const all = Registry.merge([await readPipelineMetrics(context), ...(metrics ? [metrics] : [])]);
    return reply.type(all.contentType).send(await all.metrics());
  });

  await app.register(serveStatic, { root: pagesFolder, wildcard: false });
  // The console is one page, which reads its own address.
  app.setNotFoundHandler(({ method, url }, reply) => {
    if (method === 'GET' && !/^\/(api|assets)\//.test(url)) return reply.sendFile('index.html');
    throw notFound('The console has nothing at this address.');
  });
  return app;
}
