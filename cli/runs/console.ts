import { createConsole, type ConsoleOptions as ServerOptions } from '../../console/app.ts';
import { pagesFolder } from '../pages-folder.ts';
import { type CommonOptions, type ConsoleOptions, consolePortOf } from '../settings.ts';
import type { CommandContext } from '../with-database.ts';

/** Closing it stops any run that it started. */
export async function startConsole(
  { database }: CommandContext,
  options: CommonOptions & ConsoleOptions,
  parts: Pick<ServerOptions, 'metrics' | 'moreRoutes' | 'source' | 'worker'>,
): Promise<{ url: string; close(): Promise<void> }> {
  const { dataDir, config, consoleHost: host } = options;
  const server = await createConsole({
    ...parts,
    database,
    dataDir,
    config,
    host,
    pagesFolder: pagesFolder('console'),
  });
  try {
    return { url: await server.listen({ host, port: consolePortOf(options) }), close: () => server.close() };
  } catch (error) {
    await server.close();
    throw error;
  }
}
