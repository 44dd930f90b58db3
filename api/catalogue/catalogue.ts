import { hash } from 'node:crypto';
import type pg from 'pg';
import type { PublishedBuild } from '../../db/published-build.ts';
import type { Graph } from '../graph/graph.ts';

/** One build, as a route sees it. A request keeps the same one from start to end, so no reply mixes two. */
export interface Catalogue {
  build: PublishedBuild;
  graph: Graph;
  /** This build's table for a mart, ready for a query. */
  table(mart: string): string;
  /** Each distinct text is prepared once per connection, so pass all that varies in `values`. */
  query<Row extends pg.QueryResultRow>(text: string, values?: unknown[]): Promise<Row[]>;
}

export function createCatalogue(pool: pg.Pool, build: PublishedBuild, graph: Graph): Catalogue {
  const statementNames = new Map<string, string>();
  return {
    build,
    graph,
    table: (mart) => tableOf(build, mart),
    async query(text, values) {
      const name = statementNames.get(text) ?? hash('sha1', text);
      statementNames.set(text, name);
      return (await pool.query({ name, text, values })).rows;
    },
  };
}

export function tableOf(build: PublishedBuild, mart: string): string {
  const table = build.tables[mart];
  if (!table) throw new Error(`Build ${build.id} has no mart named ${mart}. Run "moviesgraph build".`);
  return table;
}
