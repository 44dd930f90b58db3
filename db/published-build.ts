import type { Queryable } from './connections.ts';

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
}

export async function readPublishedBuild(client: Queryable): Promise<PublishedBuild | null> {
  const { rows } = await client.query<PublishedBuild>(
    `select id, built_at as "builtAt", snapshot_date::text as "snapshotDate", source, counts, tables from imdb.build`,
  );
  return rows[0] ?? null;
}
