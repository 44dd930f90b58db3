import { MessageChannel } from 'node:worker_threads';

/**
 * Returns their memory now, by sending them to a port that is then closed. Left to the collector, which sees little
 * else to do in a server, an old graph can outlive several publishes.
 */
export function freeBuffers(buffers: ArrayBuffer[]): void {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(null, buffers);
  port2.close();
}
