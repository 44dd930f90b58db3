import type { FastifyPluginAsync } from 'fastify';
import type { Registry } from 'prom-client';
import { addSecurityHeaders } from '../../api/http/security-headers.ts';
import { createConsole } from '../../console/app.ts';
import { pagesFolder } from '../pages-folder.ts';
import { type CommonOptions, type ConsoleOptions, consolePortOf } from '../settings.ts';
import type { CommandContext } from '../with-database.ts';

export interface ConsoleParts {
  /** The API's, to be served beside the pipeline's. */
  metrics?: Registry;
  /** The upload of lists, which only `start` serves. */
  moreRoutes?: FastifyPluginAsync;
  /** What "Run now" builds from. Unset: the last published source. */
  source?: string;
  nextBuildAt?(): Date | null;
}

/** Closing it stops any run that it started. */
export async function startConsole(
  { database }: CommandContext,
  options: CommonOptions & ConsoleOptions,
  parts: ConsoleParts = {},
): Promise<{ url: string; close(): Promise<void> }> {
  const { dataDir, config, consoleHost: host } = options;
  const server = await createConsole({
    ...parts,
    database,
    dataDir,
    config,
    host,
    pagesFolder: pagesFolder('console'),
    addSecurityHeaders,
  });
  try {
    return { url: await server.listen({ host, port: consolePortOf(options) }), close: () => server.close() };
  } catch (error) {
    await server.close();
    throw error;
  }
}
