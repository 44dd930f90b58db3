import type { FastifyReply, FastifyRequest } from 'fastify';
import { API_VERSION } from '../version.ts';
import type { Api } from './api.ts';

/**
 * A reply depends on its URL and the build alone, so one tag serves all, and a match needs no work at all.
 * But `/meta` also tells of lists, and `start` may follow `serve` at the same address.
 */
export function tagByBuild(api: Api, { lists }: { lists: boolean }): void {
  api.addHook('onRoute', (route) => {
    if (route.method !== 'GET' && route.method !== 'HEAD') return;
    const handler = route.handler;
    route.handler = function (request: FastifyRequest, reply: FastifyReply) {
      const tag = `"${request.catalogue.build.id}-${API_VERSION}${lists ? '-lists' : ''}"`;
      reply.header('etag', `W/${tag}`).header('cache-control', 'public, no-cache');
      if (!request.headers['if-none-match']?.includes(tag)) return handler.call(this, request, reply);
      return reply.code(304).header('vary', 'accept-encoding').send();
    };
  });
}
