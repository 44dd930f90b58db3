import rateLimit from '@fastify/rate-limit';
import type { Api } from './api.ts';
import { isDirectLoopback } from './direct-request.ts';
import { ProblemError } from './problem.ts';

const PROBES = new Set<string | undefined>(['/healthz', '/readyz']);

/** Some proxies, Azure's for one, forward `address:port`, and each of a client's connections has a port of its own. */
const withoutPorts = (addresses: string): string =>
  addresses.replace(/\[([^\][,]*)\](?::\d+)?|(?<=\d\.\d{1,3}):\d+/g, '$1');

export async function limitRate(api: Api, perMinute: number): Promise<void> {
  await api.register(rateLimit, {
    global: false,
    max: perMinute,
    timeWindow: 60_000,
    errorResponseBuilder: (_request, { after }) =>
      new ProblemError(429, 'rate-limited', `The limit is ${perMinute} requests a minute. Try again in ${after}.`),
  });
  const count = api.rateLimit();
  // Later than CORS, so that another site's script can read the refusal.
  api.addHook('preParsing', (request, reply, _payload, done) => {
    const { headers } = request.raw;
    if (headers['x-forwarded-for']) headers['x-forwarded-for'] = withoutPorts(String(headers['x-forwarded-for']));
    if (isDirectLoopback(request.raw) || PROBES.has(request.routeOptions.url)) done();
    else count.call(api, request, reply).then(() => done(), done);
  });
}
