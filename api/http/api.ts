import type { IncomingMessage, ServerResponse } from 'node:http';
import type { FastifyBaseLogger, FastifyInstance, RawServerDefault } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';

/** A Fastify instance whose routes take zod schemas. */
export type Api = FastifyInstance<
  RawServerDefault,
  IncomingMessage,
  ServerResponse,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** For a route to return when its reply is JSON already. The compiler cannot hold that to its schema, so tests do. */
export function asJson(reply: { type(type: string): unknown }, json: string): never {
  reply.type('application/json; charset=utf-8');
  return json as never;
}
