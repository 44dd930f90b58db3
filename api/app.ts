import Fastify from 'fastify';
import type { Registry } from 'prom-client';
import { LiveCatalogue } from './catalogue/live-catalogue.ts';
import { Scheduler } from './graph/scheduler.ts';
import { healthRoutes } from './health/routes.ts';
import type { Api } from './http/api.ts';
import { compressReplies } from './http/compression.ts';
import { refuseUnreadable, sendError } from './http/errors.ts';
import { closeGracefully } from './http/graceful-close.ts';
import { serveOpenApi } from './http/openapi.ts';
import { notFound } from './http/problem.ts';
import { limitRate } from './http/rate-limit.ts';
import { type LogStream, nextRequestId, RequestLog, writeOncePerTurn } from './http/request-log.ts';
import { addSecurityHeaders } from './http/security-headers.ts';
import { compileValidator } from './http/validation.ts';
import { LIMITS } from './limits.ts';
import { collectMetrics } from './metrics.ts';
import { sendPage, serveExplorer, wantsPage } from './pages/routes.ts';
import { v1Routes } from './v1.ts';

export interface AppOptions {
  /** The reader's login. The database need not be up, nor hold a catalogue yet. */
  databaseUrl: string;
  /** The built explorer. Without it, only the API is served. */
  explorerFolder?: string;
  /** Where users' lists are kept. Without it, they are not served. */
  listsFolder?: string;
  /** Requests a minute per client; 0 is off. Direct loopback requests are never limited. */
  rateLimit?: number;
  /** Addresses or ranges, comma-separated, of the proxies whose forwarded addresses are believed. */
  trustProxy?: string;
  /** JSON lines: one per request at `info`. Without it, nothing is logged. */
  log?: { level: string; stream: LogStream };
  /** Receives the app's metrics, for the caller to serve on another port. */
  metrics?: Registry;
}

export interface App {
  /** Call `listen` and `close` on it. Closing finishes the requests in flight. */
  server: Api;
  /** Looks for a new build now. Resolves once it is served, with whether any catalogue is. */
  refresh(): Promise<boolean>;
}

function createServer({ log, trustProxy }: AppOptions): Api {
  const server: Api = Fastify({
    logger: log ? { level: log.level, stream: writeOncePerTurn(log.stream) } : false,
    logController: new RequestLog({ requestIdLogLabel: 'requestId' }),
    genReqId: nextRequestId,
    trustProxy: trustProxy || false,
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: LIMITS.receiveTimeoutMs,
    http: {
      maxHeaderSize: LIMITS.headBytes,
      headersTimeout: LIMITS.receiveTimeoutMs,
      connectionsCheckingInterval: 1000,
    },
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: LIMITS.headBytes },
    return503OnClosing: false,
    frameworkErrors: sendError,
    clientErrorHandler: refuseUnreadable,
  });
  server.removeContentTypeParser('text/plain');
  server.setValidatorCompiler(compileValidator);
  // The compiler holds replies to their schemas, and so do the tests. They are not checked again on the way out.
  server.setSerializerCompiler(() => JSON.stringify);
  server.setErrorHandler(sendError);
  server.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    done();
  });
  addSecurityHeaders(server);
  closeGracefully(server);
  return server;
}

export async function createApp(options: AppOptions): Promise<App> {
  const { databaseUrl, explorerFolder, listsFolder, rateLimit, metrics } = options;
  const server = createServer(options);
  const live = new LiveCatalogue(databaseUrl, server.log);
  const scheduler = new Scheduler(LIMITS);
  server.addHook('onClose', () => live.close());

  if (metrics) collectMetrics(server, metrics, live, scheduler);
  if (rateLimit) await limitRate(server, rateLimit);
  await compressReplies(server);
  await serveOpenApi(server);
  await server.register(healthRoutes, { live });
  await server.register(v1Routes, { prefix: '/api/v1', live, scheduler, listsFolder });
  if (explorerFolder) await serveExplorer(server, explorerFolder);
  server.setNotFoundHandler((request, reply) => {
    if (explorerFolder && wantsPage(request)) return sendPage(reply.code(404));
    throw notFound(`No route answers ${request.method} at this address. See /docs for those that exist.`);
  });
  return { server, refresh: () => live.refresh() };
}
