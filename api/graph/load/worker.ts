import { parentPort, workerData } from 'node:worker_threads';
import pg from 'pg';
import { withClient } from '../../../db/connections.ts';
import { buffersOf, type CreditGroup, type Graph, type TitleGroup } from '../graph.ts';
import { summarise } from '../summary.ts';
import { GraphAssembler } from './assemble.ts';
import type { GraphSource, LoadedGraph } from './load-graph.ts';
import type { Packed } from './packed.ts';

/** Unlike `client.query`, never holds all the rows. */
function forEachRow<Row>(client: pg.Client, text: string, visit: (row: Row) => void): Promise<unknown> {
  return new Promise((resolve, reject) => {
    client.query(new pg.Query(text)).on('row', visit).on('end', resolve).on('error', reject);
  });
}

async function readGraph(client: pg.Client, { titlesTable, creditsTable }: GraphSource): Promise<Graph> {
  // The reader's timeout is meant for requests, and a wide scope takes longer than that to load.
  await client.query(`begin read only; set local statement_timeout = '10min'`);
  const titles = await client.query<Packed<TitleGroup>>(`select kind, genres, records from ${titlesTable}`);
  const groups = await client.query<{ count: number }>(`select count(*) from ${creditsTable}`);
  const assembler = new GraphAssembler(titles.rows, groups.rows[0]?.count ?? 0);
  await forEachRow<Packed<CreditGroup>>(client, `select roles, billing, records from ${creditsTable}`, (row) =>
    assembler.addCredits(row),
  );
  await client.query('commit');
  return assembler.finish();
}

const source: GraphSource = workerData;
const graph = await withClient(source.databaseUrl, (client) => readGraph(client, source));
parentPort?.postMessage({ graph, summary: summarise(graph) } satisfies LoadedGraph, buffersOf(graph));
