import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { siblingScript } from '../../../core/sibling-script.ts';
import type { Graph } from '../graph.ts';
import type { Summary } from '../summary.ts';

export interface GraphTables {
  titlesTable: string;
  creditsTable: string;
}

export interface GraphSource extends GraphTables {
  databaseUrl: string;
}

export interface LoadedGraph {
  graph: Graph;
  summary: Summary;
}

const WORKER = siblingScript('worker', import.meta.url);

/** Loads in a thread of its own: requests go on meanwhile, and all its working memory is freed when it ends. */
export async function loadGraph(source: GraphSource, signal?: AbortSignal): Promise<LoadedGraph> {
  // A small nursery is collected often, so the buffers that the driver has finished with do not pile up.
  const worker = new Worker(WORKER, { workerData: source, resourceLimits: { maxYoungGenerationSizeMb: 3 } });
  try {
    const [loaded] = await once(worker, 'message', { signal });
    return loaded;
  } finally {
    await worker.terminate();
  }
}
