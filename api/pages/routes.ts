import { join } from 'node:path';
import serveStatic from '@fastify/static';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Api } from '../http/api.ts';

const PAGES = ['/', '/title/:id', '/person/:id', '/connect', '/connect/*', '/scene', '/browse', '/play'];

/** The explorer is one page, which reads its own address. */
export function sendPage(reply: FastifyReply): FastifyReply {
  return reply.sendFile('index.html');
}

/** Whether a browser is opening an address outside the API, so that the explorer should be the one to say "not found". */
export const wantsPage = ({ method, url, headers }: FastifyRequest): boolean =>
  method === 'GET' && !url.startsWith('/api/') && headers.accept?.includes('text/html') === true;

export async function serveExplorer(api: Api, folder: string): Promise<void> {
  const hashed = join(folder, 'assets');
  await api.register(serveStatic, {
    root: folder,
    index: false,
    wildcard: false,
    cacheControl: false,
    setHeaders: (response, path) =>
      response.setHeader('cache-control', path.startsWith(hashed) ? 'public, max-age=31536000, immutable' : 'no-cache'),
  });
  for (const page of PAGES) api.get(page, { schema: { hide: true } }, (_request, reply) => sendPage(reply));
}
