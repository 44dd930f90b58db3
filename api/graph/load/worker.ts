import { parentPort, workerData } from 'node:worker_threads';
import pg from 'pg';
import { withClient } from '../../../db/connections.ts';
import { buffersOf, type CreditGroup, type Graph } from '../graph.ts';
import { summarise } from '../summary.ts';
import { GraphAssembler } from './assemble.ts';
import type { GraphSource, LoadedGraph } from './load-graph.ts';
import type { PackedTitles } from './packed.ts';

// A whole row runs to many megabytes, and buffers of that size stay with the process after they are freed.
const SLICE_BYTES = 32 * 1024;

// `|| ''` reads each row from storage once, rather than once for every slice.
const creditSlicesSql = (table: string): string => `
  select number as "group", substring(whole from start for ${SLICE_BYTES}) as records
  from (select row_number() over (order by roles, billing) - 1 as number, records from ${table}) as numbered,
    lateral (select records || '' as whole offset 0) as stored,
    generate_series(1, length(whole), ${SLICE_BYTES}) as start`;

/** Unlike `client.query`, never holds all the rows. */
function forEachRow<Row>(client: pg.Client, text: string, visit: (row: Row) => void): Promise<unknown> {
  return new Promise((resolve, reject) => {
    client.query(new pg.Query(text)).on('row', visit).on('end', resolve).on('error', reject);
  });
}

async function readGraph(client: pg.Client, { titlesTable, creditsTable }: GraphSource): Promise<Graph> {
  // The reader's timeout is meant for requests, and a wide scope takes longer than that to load.
  await client.query(`begin read only; set local statement_timeout = '10min'`);
  const titles = await client.query<PackedTitles>(`select kind, genres, records from ${titlesTable}`);
  const groups = await client.query<CreditGroup>(`select roles, billing from ${creditsTable} order by roles, billing`);
  const assembler = new GraphAssembler(titles.rows, groups.rows);
  await forEachRow<{ group: number; records: Buffer }>(client, creditSlicesSql(creditsTable), ({ group, records }) =>
    assembler.addCredits(group, records),
  );
  await client.query('commit');
  return assembler.finish();
}

const source: GraphSource = workerData;
const graph = await withClient(source.databaseUrl, (client) => readGraph(client, source));
parentPort?.postMessage({ graph, summary: summarise(graph) } satisfies LoadedGraph, buffersOf(graph));
