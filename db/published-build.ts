import type { Queryable } from './connections.ts';
import type { Exposure } from './exposure.ts';

/**
 * The version of the marts' layout that this code builds and reads. Raise it in any release that adds, removes or
 * changes a built-in mart or a column that the API queries.
 */
export const MARTS_LAYOUT = 2;

/**
 * The one row of `imdb.build`, which a publish or a rollback replaces: all that passes from the pipeline to the API.
 * People query the views (`imdb.titles`); the API reads the tables behind them, so that a reply
 * never mixes two builds and never queues behind the switch of a view.
 */
export interface PublishedBuild {
  id: string;
  builtAt: Date;
  /** `YYYY-MM-DD`, when the dumps say. */
  snapshotDate: string | null;
  /** Never a path or a URL: the API shows it to anyone. */
  source: 'demo' | 'imdb' | 'mirror' | 'folder';
  counts: { titles: number; people: number; credits: number };
  /** Each mart's table, ready for a query: `{ titles: 'imdb.titles__1f0c9a7e' }`. */
  tables: Record<string, string>;
  /** The `MARTS_LAYOUT` of the code that built it. Marts of another layout are built again, and never read. */
  layout: number;
  exposure: Exposure;
  /** Whether the config asked for episodes. Without them their mart is empty. */
  hasEpisodes: boolean;
}

export async function readPublishedBuild(client: Queryable): Promise<PublishedBuild | null> {
  // A server with only the API's login cannot migrate the database, so it may meet the table without its newer columns.
  const { rows } = await client.query<PublishedBuild>(`
    select id, built_at as "builtAt", snapshot_date::text as "snapshotDate", source, counts, tables,
      coalesce(whole -> 'layout', '1') as layout, coalesce(whole -> 'exposure', '[]') as exposure,
      coalesce(whole -> 'has_episodes', 'false') as "hasEpisodes"
    from imdb.build, to_jsonb(build) as whole`);
  return rows[0] ?? null;
}
