import { type Database, urlAs, withClient } from '../../../db/connections.ts';
import { readColumns } from './relations.ts';
import { readVersions } from './versions.ts';

export interface ModelState {
  /** Null for a view. */
  rowCount: number | null;
  builtAt: Date;
  columns: { name: string; type: string }[];
}

/** What each model's relation shows now, by relation. A model that has never been published has no entry. */
export function readModelStates(database: Database): Promise<Map<string, ModelState>> {
  return withClient(urlAs(database, 'transformer'), async (client) => {
    const states = new Map<string, ModelState>();
    for (const { relation, table, rowCount, builtAt, isCurrent, isReady } of await readVersions(client)) {
      if (!isCurrent || !isReady) continue;
      const columns = (await readColumns(client, table)).map(({ name, type }) => ({ name, type }));
      states.set(relation, { rowCount, builtAt, columns });
    }
    return states;
  });
}
