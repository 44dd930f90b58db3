import { once } from 'node:events';
import { createServer } from 'node:net';
import { Registry } from 'prom-client';
import { findBinaries } from '../../db/cluster/binaries.ts';
import { withClient } from '../../db/connections.ts';
import { readPublishedBuild } from '../../db/published-build.ts';
import { listsFolderIn } from '../../lists/list-store.ts';
import { listRoutes } from '../../lists/routes.ts';
import { uploadRoutes } from '../../lists/upload-routes.ts';
import { checkRequest } from '../../pipeline/runs/request/check-request.ts';
import { fellShort } from '../../pipeline/runs/run.ts';
import { untilStopped } from '../../pipeline/runs/stop-signal.ts';
import { installProgram, POSTGRESQL } from '../install-program.ts';
import { notify } from '../output.ts';
import { buildAndCarryOn, buildRequest, rebuildIfOutdated } from '../runs/build.ts';
import { startConsole } from '../runs/console.ts';
import { type CommonOptions, type ConsoleOptions, consolePortOf, type ServerOptions } from '../settings.ts';
import { withDatabase } from '../with-database.ts';
import { startPublicServer } from './public-server.ts';

export interface StartOptions extends CommonOptions, ServerOptions, ConsoleOptions {
  source?: string;
  allowShrink?: boolean;
}

/** Tried first, so that a taken port is reported before a long build and not after it. */
async function checkPorts(options: StartOptions): Promise<void> {
  const probes = [createServer(), createServer()] as const;
  try {
    await once(probes[0].listen(options.port, options.host), 'listening');
    await once(probes[1].listen(consolePortOf(options), options.consoleHost), 'listening');
  } finally {
    for (const probe of probes) probe.close();
  }
}

export async function start(options: StartOptions): Promise<void> {
  const request = buildRequest(options, 'command');
  await checkRequest(request);
  await checkPorts(options);
  if (!process.env.DATABASE_URL) await installProgram(POSTGRESQL, () => findBinaries() !== null);

  await withDatabase(options, async (context) => {
    const { urls } = context.database;
    const isPublished = async (): Promise<boolean> => (await withClient(urls.owner, readPublishedBuild)) !== null;
    if (options.source || !(await isPublished())) {
      const run = await buildAndCarryOn(request, context);
      if (context.signal.aborted || !(await isPublished())) {
        process.exitCode = 1;
        return;
      }
      if (!run || fellShort(run)) notify('Serving the catalogue that was published before.');
    }
    await rebuildIfOutdated(options, context);

    const metrics = new Registry();
    const listsFolder = listsFolderIn(options.dataDir);
    const moreRoutes = uploadRoutes({ folder: listsFolder, databaseUrl: urls.api });
    const consoleServer = await startConsole(context, options, { metrics, moreRoutes });
    try {
      const explorer = await startPublicServer(options, {
        databaseUrl: urls.api,
        metrics,
        listRoutes: (api) => listRoutes(api, listsFolder),
      });
      console.log(`Explorer  ${explorer.url}\nAPI docs  ${explorer.url}/docs\nConsole   ${consoleServer.url}`);
      await untilStopped(context.signal);
      await explorer.close();
    } finally {
      await consoleServer.close();
    }
  });
}
