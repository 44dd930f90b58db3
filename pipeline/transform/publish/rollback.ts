import { type Database, urlAs, withClient } from '../../../db/connections.ts';
import { MARTS_LAYOUT } from '../../../db/published-build.ts';
import { type Build, queryBuilds, recordRollback } from '../stored/builds.ts';
import type { Switch } from './outwait-readers.ts';
import { switchMarts } from './switch-marts.ts';

/** Where a rollback would lead, or why there can be none. */
export type WayBack = { from: Build; to: Build; refusal: null } | { from: Build | null; to: null; refusal: string };

export function findWayBack(builds: Build[]): WayBack {
  const [from = null, amended, previous] = ['published', 'amended', 'previous'].map((state) =>
    builds.find((build) => build.state === state),
  );
  const to = amended ?? previous;
  if (!from || !to) {
    return { from, to: null, refusal: 'There is no earlier build to go back to: only the last one replaced is kept.' };
  }
  if (to.layout === MARTS_LAYOUT) return { from, to, refusal: null };
  const refusal = `Build ${to.id} was made by another version of MoviesGraph, and this one cannot serve the layout of its marts.`;
  return { from, to: null, refusal };
}

/** Puts the manifest before back, with its marts. Call it while no run is under way. */
export function rollBack(database: Database, options: Omit<Switch, 'database'>): Promise<{ from: Build; to: Build }> {
  return withClient(
    urlAs(database, 'transformer'),
    async (client) => {
      const way = findWayBack(await queryBuilds(client));
      if (way.refusal !== null) throw new Error(way.refusal);
      await switchMarts(client, way.to.tables, { ...options, database }, () => recordRollback(client, way.to));
      return way;
    },
    options.signal,
  );
}
