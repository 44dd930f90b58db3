import { parentPort, workerData } from 'node:worker_threads';
import type pg from 'pg';
import { withClient } from '../../../db/connections.ts';
import { buffersOf, type CreditGroup, type Graph, type TitleGroup } from '../graph.ts';
import { summarise } from '../summary.ts';
import { CREDIT_BYTES, GraphAssembler } from './assemble.ts';
import type { GraphSource, LoadedGraph } from './load-graph.ts';
import type { PackedTitles } from './packed.ts';
import { readRecords } from './read-records.ts';
import { TITLE_BYTES } from './unpack-titles.ts';

async function readGraph(client: pg.Client, { titlesTable, creditsTable }: GraphSource): Promise<Graph> {
  // The reader's timeout is meant for requests, and a wide scope takes longer than that to load.
  await client.query(`begin read only; set local statement_timeout = '10min'`);
  const titleRows = `from ${titlesTable} order by kind, genres`;
  const creditRows = `from ${creditsTable} order by roles, billing, has_characters`;
  const titleGroups = await client.query<TitleGroup>(`select kind, genres ${titleRows}`);
  const creditGroups = await client.query<CreditGroup>(
    `select roles, billing, has_characters as "hasCharacters" ${creditRows}`,
  );

  const titles: PackedTitles[] = [];
  await readRecords(client, `select records ${titleRows}`, TITLE_BYTES, (group, records) =>
    titles.push({ group, records }),
  );
  const assembler = new GraphAssembler(titles.splice(0), titleGroups.rows, creditGroups.rows);
  await readRecords(client, `select records ${creditRows}`, CREDIT_BYTES, (group, records) =>
    assembler.addCredits(group, records),
  );
  await client.query('commit');
  return assembler.finish();
}

const source: GraphSource = workerData;
const graph = await withClient(source.databaseUrl, (client) => readGraph(client, source));
parentPort?.postMessage({ graph, summary: summarise(graph) } satisfies LoadedGraph, buffersOf(graph));
