import { hash } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { API_VERSION } from '../version.ts';
import type { Api } from './api.ts';

/**
 * A reply depends on its URL and the build alone, and only a success is given a tag. So a tag that matches proves that
 * the reply would be the same success, without working it out.
 * A build's date and origin change when a later snapshot has the same rows. `/meta` also tells of lists, and `start`
 * may follow `serve` at the same address.
 */
export function tagByBuild(api: Api, { lists }: { lists: boolean }): void {
  api.addHook('onRoute', (route) => {
    if (route.method !== 'GET' && route.method !== 'HEAD') return;
    const handler = route.handler;
    route.handler = async function (request: FastifyRequest, reply: FastifyReply) {
      const { id, snapshotDate, source } = request.catalogue.build;
      const rest = hash('sha1', [API_VERSION, lists, snapshotDate, source, request.url].join(), 'base64url');
      const tag = `"${id}-${rest}"`;
      reply.header('etag', `W/${tag}`).header('cache-control', 'public, no-cache');
      const held = request.headers['if-none-match'];
      if (held?.includes(tag)) return reply.code(304).send();
      const body = await handler.call(this, request, reply);
      // `*` matches whatever exists (RFC 9110, 13.1.2), which only the handler knows.
      return held?.trim() === '*' ? reply.code(304).send() : body;
    };
  });
}
