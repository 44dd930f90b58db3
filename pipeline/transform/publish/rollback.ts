import { type Database, urlAs, withClient } from '../../../db/connections.ts';
import { type Build, queryBuilds } from '../stored/builds.ts';
import type { Switch } from './outwait-readers.ts';
import { switchMarts } from './switch-marts.ts';

export const NO_EARLIER_BUILD = 'There is no earlier build to go back to: only the last one replaced is kept.';

/** Puts the previous build back. Call it while no run is under way. */
export function rollBack(database: Database, options: Omit<Switch, 'database'>): Promise<{ from: Build; to: Build }> {
  return withClient(
    urlAs(database, 'transformer'),
    async (client) => {
      const builds = await queryBuilds(client);
      const from = builds.find(({ state }) => state === 'published');
      const to = builds.find(({ state }) => state === 'previous');
      if (!from || !to) throw new Error(NO_EARLIER_BUILD);
      await switchMarts(client, to.tables, { ...options, database }, () =>
        client.query(`
          update ops.builds set state = 'rolled-back' where state = 'published';
          update ops.builds set state = 'published' where state = 'previous'`),
      );
      return { from: { ...from, state: 'rolled-back' }, to: { ...to, state: 'published' } };
    },
    options.signal,
  );
}
