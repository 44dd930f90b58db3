import { withClient } from '../../db/connections.ts';
import { readPublishedBuild } from '../../db/published-build.ts';
import { createMarts, type Marts } from '../catalogue/marts.ts';

/** Lends the published build, or null before the first one, to work that has no need of the graph. */
export function withMarts<T>(
  databaseUrl: string,
  work: (marts: Marts | null) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  return withClient(
    databaseUrl,
    async (client) => {
      const build = await readPublishedBuild(client);
      return work(build && createMarts(client, build));
    },
    signal,
  );
}
