import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Job } from '../graph/job.ts';
import type { Scheduler } from '../graph/scheduler.ts';
import type { Api } from '../http/api.ts';
import type { Catalogue } from './catalogue.ts';
import type { LiveCatalogue } from './live-catalogue.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** The build that answers this request. Set in the handler of every route under `/api/v1`. */
    catalogue: Catalogue;
  }
  interface FastifyReply {
    /** Runs work on the graph without stalling other requests, and stops it if the client leaves. */
    runJob<Result>(job: Job<Result>): Promise<Result>;
  }
}

/** Lends the current catalogue to the handler of every route added to `api` from here on. */
export function lendCatalogue(api: Api, live: LiveCatalogue, scheduler: Scheduler): void {
  api.decorateRequest('catalogue');
  api.decorateReply('runJob', function (job) {
    return scheduler.run(job, this.raw);
  });
  api.addHook('onRoute', (route) => {
    if (route.method === 'OPTIONS') return;
    const handler = route.handler;
    route.handler = function (request: FastifyRequest, reply: FastifyReply) {
      return live.use((catalogue) => {
        request.catalogue = catalogue;
        return handler.call(this, request, reply);
      });
    };
  });
}
