import { MessageChannel } from 'node:worker_threads';
import { buffersOf, type Graph } from './graph.ts';

/**
 * Returns a graph's memory now, by sending its buffers to a port that is then closed. Left to the collector, which
 * sees little else to do in a server, an old graph can outlive several publishes.
 */
export function freeGraph(graph: Graph): void {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(null, buffersOf(graph));
  port2.close();
}
