import { isDeepStrictEqual } from 'node:util';
import type { Marts } from '../../db/marts.ts';
import { FactStore } from '../facts/fact-store.ts';
import { BackgroundJob } from '../graph/background-job.ts';
import { findCentres } from '../graph/find-centres.ts';
import { freeBuffers } from '../graph/free-buffers.ts';
import { buffersOf } from '../graph/graph.ts';
import { type GraphTables, loadGraph } from '../graph/load/load-graph.ts';
import { selectBroadest } from '../graph/select/select-people.ts';
import { knownNamesOf } from '../names/known-names.ts';
import type { Catalogue, HeldGraph } from './catalogue.ts';

const CENTRE_COUNT = 100;

export interface LoadOptions {
  databaseUrl: string;
  /** Aborts when the server closes. */
  signal: AbortSignal;
  /** Whether no request has come for a moment. */
  isIdle(): boolean;
}

const graphTablesOf = (marts: Marts): GraphTables => ({
  titlesTable: marts.table('graph_titles'),
  creditsTable: marts.table('graph_credits'),
});

async function holdGraph(marts: Marts, { databaseUrl, signal, isIdle }: LoadOptions): Promise<HeldGraph> {
  // The names are indexed here while another thread loads the graph.
  const [loaded] = await Promise.all([
    loadGraph({ databaseUrl, ...graphTablesOf(marts) }, signal),
    knownNamesOf(marts),
  ]);
  const holding = new AbortController();
  const graphFreed = AbortSignal.any([signal, holding.signal]);
  // Only a fifth of a second at full size, so it does not wait for the server to be idle.
  const always = (): boolean => true;
  new BackgroundJob(() => selectBroadest(loaded.graph, loaded.summary), always, graphFreed);
  return {
    ...loaded,
    centres: new BackgroundJob(() => findCentres(loaded.graph, CENTRE_COUNT), isIdle, graphFreed),
    graphFreed,
    freeGraph() {
      holding.abort();
      freeBuffers(buffersOf(loaded.graph));
    },
  };
}

/** Reads into memory what a build needs before it is served. What `current` has from the same tables is kept. */
export async function loadCatalogue(marts: Marts, current: Catalogue | null, options: LoadOptions): Promise<Catalogue> {
  const sameGraph = current && isDeepStrictEqual(graphTablesOf(marts), graphTablesOf(current)) ? current : undefined;
  if (sameGraph) await knownNamesOf(marts);
  const held = sameGraph ?? (await holdGraph(marts, options));
  const { graph, graphFreed } = held;
  const facts = new FactStore({ marts, graph, databaseUrl: options.databaseUrl, signal: graphFreed }, sameGraph?.facts);
  void facts.warmUp();
  return { ...held, ...marts, facts };
}
