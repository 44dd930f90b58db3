import { parentPort, workerData } from 'node:worker_threads';
import type pg from 'pg';
import { withClient } from '../../../db/connections.ts';
import { buffersOf, type CreditGroup, type TitleGroup } from '../graph.ts';
import { summarise } from '../summary.ts';
import { CREDIT_BYTES, GraphAssembler } from './assemble.ts';
import type { GraphSource, LoadedGraph } from './load-graph.ts';
import type { PackedTitles } from './packed.ts';
import { readAtLength, readRecords } from './read-records.ts';
import { TITLE_BYTES } from './unpack-titles.ts';

const CREDIT_GROUP = 'roles, billing, has_characters';

async function readGraph(client: pg.Client, { titlesTable, creditsTable }: GraphSource): Promise<GraphAssembler> {
  const titleRows = `from ${titlesTable} order by kind, genres`;
  const creditRows = `from ${creditsTable} order by title_range, ${CREDIT_GROUP}`;
  const titleGroups = await client.query<TitleGroup>(`select kind, genres ${titleRows}`);
  const creditGroups = await client.query<CreditGroup>(
    `select distinct roles, billing, has_characters as "hasCharacters" from ${creditsTable} order by ${CREDIT_GROUP}`,
  );
  const { rows: groupOfRow } = await client.query<{ number: number }>(
    `select dense_rank() over (order by ${CREDIT_GROUP}) - 1 as number ${creditRows}`,
  );

  const titles: PackedTitles[] = [];
  await readRecords(client, `select records ${titleRows}`, TITLE_BYTES, (group, records) =>
    titles.push({ group, records }),
  );
  const assembler = new GraphAssembler(titles.splice(0), titleGroups.rows, creditGroups.rows);
  await readRecords(client, `select records ${creditRows}`, CREDIT_BYTES, (row, records) =>
    assembler.addCredits(groupOfRow[row]?.number as number, records),
  );
  return assembler;
}

const source: GraphSource = workerData;
const assembler = await withClient(source.databaseUrl, (client) =>
  readAtLength(client, () => readGraph(client, source)),
);
const graph = assembler.finish();
parentPort?.postMessage({ graph, summary: summarise(graph) } satisfies LoadedGraph, buffersOf(graph));
