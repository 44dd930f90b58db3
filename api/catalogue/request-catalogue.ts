import type { Catalogue } from './catalogue.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** The build that answers this request. Set in the handler of every route under `/api/v1`. */
    catalogue: Catalogue;
  }
}
