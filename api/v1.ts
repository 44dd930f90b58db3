import cors from '@fastify/cors';
import { browseRoutes } from './browse/routes.ts';
import { lendCatalogue } from './catalogue/lend-catalogue.ts';
import type { LiveCatalogue } from './catalogue/live-catalogue.ts';
import { centreRoutes } from './centres/routes.ts';
import { distanceRoutes } from './distances/routes.ts';
import { episodeRoutes } from './episodes/routes.ts';
import type { Scheduler } from './graph/scheduler.ts';
import type { Api } from './http/api.ts';
import { tagByBuild } from './http/etags.ts';
import { completeSchemas } from './http/openapi.ts';
import { nodeRoutes } from './lookups/routes.ts';
import { martRoutes } from './marts/routes.ts';
import { matchRoutes } from './match/routes.ts';
import { metaRoutes } from './meta/routes.ts';
import { neighbourhoodRoutes } from './neighbourhood/routes.ts';
import { pathRoutes } from './paths/routes.ts';
import { puzzleRoutes } from './puzzle/routes.ts';
import { searchRoutes } from './search/routes.ts';
import { sharedCreditRoutes } from './shared-credits/routes.ts';
import { similarRoutes } from './similar/routes.ts';
import { subgraphRoutes } from './subgraph/routes.ts';

interface V1Options {
  live: LiveCatalogue;
  scheduler: Scheduler;
  listRoutes: ((api: Api) => Promise<void>) | undefined;
}

const CORS = {
  methods: ['GET', 'HEAD', 'POST'],
  exposedHeaders: 'etag, retry-after, x-request-id',
  maxAge: 86_400,
};

/** Everything under `/api/v1`. */
export async function v1Routes(v1: Api, { live, scheduler, listRoutes }: V1Options): Promise<void> {
  const lists = listRoutes !== undefined;
  completeSchemas(v1);

  // The catalogue is the same for everyone, so any site may read it and any cache may keep it.
  await v1.register(async (open: Api) => {
    await open.register(cors, CORS);
    tagByBuild(open, { lists });
    lendCatalogue(open, live, scheduler);
    open.register(searchRoutes);
    open.register(matchRoutes);
    open.register(browseRoutes);
    open.register(nodeRoutes);
    open.register(neighbourhoodRoutes);
    open.register(episodeRoutes);
    open.register(subgraphRoutes);
    open.register(pathRoutes);
    open.register(sharedCreditRoutes);
    open.register(similarRoutes);
    open.register(distanceRoutes);
    open.register(centreRoutes);
    open.register(puzzleRoutes);
    open.register(martRoutes);
    open.register(metaRoutes, { lists });
  });

  // Lists are one user's, so they get no CORS and no ETag.
  if (!lists) return;
  await v1.register(async (own: Api) => {
    lendCatalogue(own, live, scheduler);
    own.register(listRoutes);
  });
}
