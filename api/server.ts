import Fastify, { type FastifyBaseLogger } from 'fastify';
import type { AppOptions } from './app.ts';
import type { LiveCatalogue } from './catalogue/live-catalogue.ts';
import { Scheduler } from './graph/scheduler.ts';
import { healthRoutes } from './health/routes.ts';
import type { Api } from './http/api.ts';
import { compressReplies } from './http/compression.ts';
import { refuseUnreadable, sendError } from './http/errors.ts';
import { closeGracefully } from './http/graceful-close.ts';
import { serveOpenApi } from './http/openapi.ts';
import { notFound } from './http/problem.ts';
import { limitRate } from './http/rate-limit.ts';
import { nextRequestId, RequestLog } from './http/request-log.ts';
import { addSecurityHeaders } from './http/security-headers.ts';
import { compileValidator } from './http/validation.ts';
import { LIMITS } from './limits.ts';
import { collectMetrics } from './metrics.ts';
import { sendPage, serveExplorer, wantsPage } from './pages/routes.ts';
import { v1Routes } from './v1.ts';

function createBareServer({ trustProxy }: AppOptions, log: FastifyBaseLogger): Api {
  const server: Api = Fastify({
    loggerInstance: log,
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

export async function createServer(options: AppOptions, live: LiveCatalogue, log: FastifyBaseLogger): Promise<Api> {
  const { explorerFolder, listRoutes, rateLimit, metrics } = options;
  const server = createBareServer(options, log);
  const scheduler = new Scheduler(LIMITS);
  server.addHook('onClose', () => live.close());

  if (metrics) collectMetrics(server, metrics, live, scheduler);
  if (rateLimit) await limitRate(server, rateLimit);
  await compressReplies(server);
  await serveOpenApi(server);
  await server.register(healthRoutes, { live });
  await server.register(v1Routes, { prefix: '/api/v1', live, scheduler, listRoutes });
  if (explorerFolder) await serveExplorer(server, explorerFolder, live);
  server.setNotFoundHandler((request, reply) => {
    if (explorerFolder && wantsPage(request)) return sendPage(reply.code(404), live);
    throw notFound(`No route answers ${request.method} at this address. See /docs for those that exist.`);
  });
  return server;
}
