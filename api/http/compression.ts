import { constants } from 'node:zlib';
import compress from '@fastify/compress';
import type { Api } from './api.ts';

export async function compressReplies(api: Api): Promise<void> {
  // The plugin says so only when it compresses, and a cache would then give a plain reply to every client.
  api.addHook('onRequest', (_request, reply, done) => {
    reply.header('vary', 'accept-encoding');
    done();
  });
  await api.register(compress, {
    globalDecompression: false,
    // On a page of nodes, the plugin's default of 4 takes twice as long, for a reply 6% smaller.
    brotliOptions: { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } },
    // Up to this size, compressing in place takes about a quarter of a millisecond: less than setting up a stream.
    syncThreshold: 48 * 1024,
  });
}
