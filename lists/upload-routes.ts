import type { FastifyPluginAsync } from 'fastify';
import { keepPrivate } from './keep-private.ts';
import { libraryIn } from './library.ts';
import { manageRoutes } from './manage-routes.ts';
import { withMarts } from './with-marts.ts';

/** Lists in the console, which has no catalogue of its own and must answer before the first build. */
export function uploadRoutes({ folder, databaseUrl }: { folder: string; databaseUrl: string }): FastifyPluginAsync {
  return async (app) => {
    const closing = new AbortController();
    app.addHook('preClose', async () => closing.abort());
    app.setSerializerCompiler(() => JSON.stringify);
    keepPrivate(app);
    manageRoutes(app, libraryIn(folder), (_request, work) => withMarts(databaseUrl, work, closing.signal));
  };
}
