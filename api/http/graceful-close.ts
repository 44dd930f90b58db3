import type { Socket } from 'node:net';
import { LIMITS } from '../limits.ts';
import type { Api } from './api.ts';

/**
 * Node closes only the connections that are idle at the moment of closing. It would then wait on those that were
 * busy and are kept alive, and on those that a browser opened ahead and never used.
 */
export function closeGracefully(api: Api): void {
  const sockets = new Set<Socket>();
  api.server.on('connection', (socket: Socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  api.addHook('preClose', async () => {
    const deadline = Date.now() + LIMITS.closeTimeoutMs;
    const sweep = setInterval(() => {
      api.server.closeIdleConnections();
      for (const socket of sockets) if (socket.bytesRead === 0 || Date.now() > deadline) socket.destroy();
      if (sockets.size === 0) clearInterval(sweep);
    }, 50).unref();
  });
}
