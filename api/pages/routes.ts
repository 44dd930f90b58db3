import { join } from 'node:path';
import serveStatic from '@fastify/static';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { LiveCatalogue } from '../catalogue/live-catalogue.ts';
import type { Api } from '../http/api.ts';
import { pagePolicy } from '../http/security-headers.ts';

const PAGES = ['/', '/title/:id', '/person/:id', '/connect', '/connect/*', '/scene', '/browse', '/play'];

/** Without a catalogue the page is served all the same, since it is the one to say what is wrong. */
const imageHosts = (live: LiveCatalogue): Promise<string[]> =>
  live.use(async ({ facts }) => (await Promise.all(facts.all.map((fact) => facts.hosts(fact)))).flat()).catch(() => []);

/** The explorer is one page, which reads its own address. */
export async function sendPage(reply: FastifyReply, live: LiveCatalogue): Promise<FastifyReply> {
  return reply.header('content-security-policy', pagePolicy(await imageHosts(live))).sendFile('index.html');
}

/** Whether a browser is opening an address outside the API, so that the explorer should be the one to say "not found". */
export const wantsPage = ({ method, url, headers }: FastifyRequest): boolean =>
  method === 'GET' && !url.startsWith('/api/') && headers.accept?.includes('text/html') === true;

export async function serveExplorer(api: Api, folder: string, live: LiveCatalogue): Promise<void> {
  const hashed = join(folder, 'assets');
  await api.register(serveStatic, {
    root: folder,
    index: false,
    wildcard: false,
    cacheControl: false,
    setHeaders: (response, path) =>
      response.setHeader('cache-control', path.startsWith(hashed) ? 'public, max-age=31536000, immutable' : 'no-cache'),
  });
  for (const page of PAGES) api.get(page, { schema: { hide: true } }, (_request, reply) => sendPage(reply, live));
}
